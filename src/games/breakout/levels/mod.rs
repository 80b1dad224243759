//! Sets of levels in the LBreakout2 format, which docs/level-sets.md describes.

mod decode;
mod parse;

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Brick, Pickup};
pub use parse::{Cause, Damage, Reading, read};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
pub const LARGEST_FILE: usize = 2_000_000;
/// More than the largest file can hold.
pub const MOST_LEVELS: usize = 4000;

/// Row by row, with `.` for every symbol that has no meaning.
type Grid = Vec<u8>;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub author: String,
    pub name: String,
    bricks: Grid,
    bonuses: Grid,
}

impl Level {
    pub fn cells(&self) -> impl Iterator<Item = Option<Brick>> {
        let symbols = self.bricks.iter().zip(&self.bonuses).take(COLUMNS * ROWS);
        symbols.map(|(&brick, &bonus)| {
            Some(Brick { bonus: Pickup::from_symbol(bonus), ..Brick::from_symbol(brick)? })
        })
    }

    pub fn is_playable(&self) -> bool {
        self.cells().flatten().any(Brick::is_breakable)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct LevelSet {
    /// A checksum of the levels, so that the same file has the same records on any device.
    /// The built-in set's is 0.
    pub id: u32,
    pub name: String,
    /// Never empty.
    pub levels: Vec<Level>,
}

impl LevelSet {
    pub fn new(name: String, levels: Vec<Level>) -> Option<Self> {
        let checksum = crate::engine::checksum(&postcard::to_allocvec(&levels).ok()?);
        (!levels.is_empty()).then_some(Self { id: checksum.max(1), name, levels })
    }

    pub(super) fn excerpt(&self, levels: Range<usize>) -> Vec<u8> {
        postcard::to_allocvec(&(&self.name, &self.levels[levels])).unwrap_or_default()
    }

    /// The levels before `first` are never played. Empty ones stand in, so that the rest keep their numbers.
    pub(super) fn from_excerpt(id: u32, first: usize, excerpt: &[u8]) -> Option<Self> {
        let (name, played): (String, Vec<Level>) = postcard::from_bytes(excerpt).ok()?;
        let is_whole = !played.is_empty();
        is_whole.then(|| Self {
            id,
            name,
            levels: (0..first).map(|_| Level::default()).chain(played).collect(),
        })
    }

    pub fn built_in() -> Rc<Self> {
        thread_local! {
            static SET: Rc<LevelSet> = Rc::new(LevelSet {
                id: 0,
                name: "Tricade".into(),
                levels: read(include_bytes!("../../../../assets/levels.txt")).levels,
            });
        }
        SET.with(Rc::clone)
    }
}
