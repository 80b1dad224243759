//! Sets of levels in the LBreakout2 format, which docs/level-sets.md describes.

mod decode;
mod parse;

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Brick, Pickup};
use crate::codec::{FormatError, checksum};
pub use parse::{Cause, Damage, Reading, read};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
pub const LARGEST_FILE: usize = 2_000_000;
/// More than the largest file can hold.
pub const MOST_LEVELS: usize = 4000;

/// Row by row, with `.` for every symbol that has no meaning.
type Grid = Vec<u8>;

/// One wall of bricks. The order of the fields is a stored format, and part of a set's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// Levels as storage and replays hold them. The order of the fields is the format.
#[derive(Serialize, Deserialize)]
pub struct NamedLevels {
    pub name: String,
    pub levels: Vec<Level>,
}

/// The levels of one campaign: the built-in ones, or those of an opened file.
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
        let checksum = checksum(&postcard::to_allocvec(&levels).ok()?);
        (!levels.is_empty()).then_some(Self { id: checksum.max(1), name, levels })
    }

    /// The set's name and some of its levels, as a replay carries them.
    pub(super) fn excerpt(&self, levels: Range<usize>) -> Vec<u8> {
        let excerpt = NamedLevels { name: self.name.clone(), levels: self.levels[levels].to_vec() };
        postcard::to_allocvec(&excerpt).expect("plain data always serialises")
    }

    /// The levels before `first` are never played. Empty ones stand in, so that the rest keep their numbers.
    pub(super) fn from_excerpt(id: u32, first: usize, excerpt: &[u8]) -> Result<Self, FormatError> {
        let excerpt: NamedLevels = postcard::from_bytes(excerpt).or(Err(FormatError::Altered))?;
        if excerpt.levels.is_empty() {
            return Err(FormatError::Altered);
        }
        let mut levels = vec![Level::default(); first];
        levels.extend(excerpt.levels);
        Ok(Self { id, name: excerpt.name, levels })
    }

    pub fn is_built_in(&self) -> bool {
        self.id == 0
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
