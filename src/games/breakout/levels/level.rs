//! One level.

use serde::{Deserialize, Serialize};

use super::lines;
use crate::games::breakout::{Brick, Pickup};

pub const COLUMNS: usize = 14;
pub const ROWS: usize = 18;
/// In characters, before the ellipsis. A set's id hashes the shortened names, so this never changes.
pub const LONGEST_NAME: usize = 40;

/// Row by row, with `.` for every symbol that has no meaning.
pub type Grid = Vec<u8>;

/// One wall of bricks. The order of the fields is a stored format, and part of a set's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub author: String,
    pub name: String,
    pub(super) bricks: Grid,
    pub(super) bonuses: Grid,
}

impl Level {
    /// The names are put as a level file would give them back.
    pub fn new(author: &str, name: &str, bricks: Grid, bonuses: Grid) -> Self {
        let as_in_a_file = |name| match lines::split(name).first() {
            Some(line) if line.is("Bricks:") => line.text.replace(':', "."),
            Some(line) => line.text.into(),
            None => String::new(),
        };
        Self { author: as_in_a_file(author), name: as_in_a_file(name), bricks, bonuses }
    }

    /// The brick's and the bonus's, for each cell.
    pub fn symbols(&self) -> impl Iterator<Item = (u8, u8)> {
        self.bricks.iter().copied().zip(self.bonuses.iter().copied())
    }

    pub fn cells(&self) -> impl Iterator<Item = Option<Brick>> {
        self.symbols().map(|(brick, bonus)| {
            Some(Brick { bonus: Pickup::from_symbol(bonus), ..Brick::from_symbol(brick)? })
        })
    }

    /// The pick-ups on empty cells. Each goes to the first brick that grows there.
    pub fn unclaimed_bonuses(&self) -> impl Iterator<Item = Option<Pickup>> {
        let bonuses = self.cells().zip(&self.bonuses);
        bonuses
            .map(|(brick, &bonus)| if brick.is_none() { Pickup::from_symbol(bonus) } else { None })
    }

    pub fn is_playable(&self) -> bool {
        self.cells().flatten().any(Brick::is_breakable)
    }

    /// Whether a level file could have given this level.
    pub(super) fn is_well_formed(&self) -> bool {
        [&self.bricks, &self.bonuses].iter().all(|grid| grid.len() == COLUMNS * ROWS)
            && [&self.author, &self.name]
                .iter()
                .all(|name| name.chars().count() <= LONGEST_NAME + 1)
    }
}
