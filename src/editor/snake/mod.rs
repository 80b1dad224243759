//! A Snake level in the editor.

mod problems;
mod sheet;
mod tile;

pub use sheet::{Setting, SnakeSheet};
pub use tile::{Brush, Tile};
