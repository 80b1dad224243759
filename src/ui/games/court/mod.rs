//! What Pong and Breakout share on the page.

mod face;
mod floor;
mod sprite;
mod sprites;
mod still;

pub use face::{Face, SpriteFace};
pub use floor::CourtFloor;
pub use sprite::{CROWD, Sprite};
pub use sprites::{SceneryCourt, Sprites};
pub use still::{Block, StillCourt};
