//! What Pong and Breakout share on the page.

mod court_view;
mod sprite;

pub use court_view::Court;
pub use sprite::Sprite;
