//! What Pong and Breakout share on the page.

mod face;
mod sprite;
mod sprites;

pub use face::{Face, SpriteFace};
pub use sprite::Sprite;
pub use sprites::{SceneryCourt, Sprites};
