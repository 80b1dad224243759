//! A Breakout level in the editor.

mod problems;
mod sheet;
mod tile;

pub use sheet::{BreakoutSheet, Setting};
pub use tile::{BrickSymbol, Brush, Tile};
