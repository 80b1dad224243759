//! What Pong and Breakout share on the page.

mod sprite;
mod sprites;

pub use sprite::Sprite;
pub use sprites::{SceneryCourt, Sprites};
