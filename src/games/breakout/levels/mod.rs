//! Sets of levels in the LBreakout2 format, which docs/level-sets.md describes.

mod decode;
mod grid;
mod level;
mod lines;
mod parse;
mod set;
mod version_1;
mod write;

use level::{Grid, LONGEST_NAME};

pub use level::{COLUMNS, Level, ROWS};
pub use parse::{Cause, Damage, Reading, read};
pub use set::LevelSet;
pub use write::write;

/// In bytes.
pub const LARGEST_FILE: usize = 2_000_000;
pub const MOST_LEVELS: usize = 4000;
