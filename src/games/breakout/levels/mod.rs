//! Sets of levels in the LBreakout2 format, which docs/level-sets.md describes.

mod damage;
mod decode;
mod grid;
mod level;
mod lines;
mod parse;
mod set;
mod version_1;
mod write;

pub use damage::{Cause, Damage};
pub use level::{COLUMNS, Level, ROWS};
use level::{Grid, LONGEST_NAME};
pub use parse::{Reading, read};
pub use set::LevelSet;
pub use write::write;

/// In bytes.
pub const LARGEST_FILE: usize = 2_000_000;
pub const MOST_LEVELS: usize = 4000;
