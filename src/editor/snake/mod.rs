//! A Snake level in the editor.

mod as_played;
mod problems;
mod sheet;
mod start;
mod tile;

pub use sheet::{Setting, SnakeSheet};
pub use tile::{Brush, SheetKind, Tile};
