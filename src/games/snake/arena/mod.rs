//! A match between snakes, as it stands. `bout.rs` plays it.

mod bout;
mod character;
mod fall;
mod habits;
mod lineup;
mod master;
pub mod rival;
mod strength;
mod territory;

pub use character::Character;
pub use fall::Fall;
pub use lineup::{Lineup, MOST_SNAKES};
pub use strength::Strength;

use super::{Board, Cell};

pub const BOUTS_TO_WIN: u32 = 3;
/// The outermost ring of cells closes after this many moves, 45 s at the normal pace.
const FIRST_CLOSING: usize = 300;
/// The moves from one ring to the next, for all of which the next is marked.
const WARNING: usize = 15;

/// In milliseconds.
const COUNT_PERIOD: u32 = 700;
const RESULT_PERIOD: u32 = 1800;
/// Where a bout stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoutPhase {
    Countdown(u32),
    Playing,
    /// With no winner if the last snakes died together.
    Decided {
        winner: Option<usize>,
    },
}

/// The state of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    pub lineup: Lineup,
    /// The bouts that each snake has taken.
    pub wins: [u32; MOST_SNAKES],
    /// Counted from 1.
    pub bout: u32,
    pub phase: BoutPhase,
    /// In this bout.
    moves: usize,
    /// How each snake has died in this bout, and on which of its moves.
    pub falls: [Option<(Fall, usize)>; MOST_SNAKES],
}

impl Arena {
    pub fn countdown(&self) -> Option<u32> {
        if let BoutPhase::Countdown(count) = self.phase { Some(count) } else { None }
    }

    /// In this bout.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The snake that has taken the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins == BOUTS_TO_WIN)
    }

    /// The most bouts that a snake other than the first has taken.
    pub fn wins_against(&self) -> u32 {
        self.wins[1..].iter().copied().max().unwrap_or(0)
    }

    pub(super) fn margin(&self) -> i32 {
        self.wins[0] as i32 - self.wins_against() as i32
    }

    /// Whether the cell is among the next to become walls.
    pub fn is_closing(&self, board: &Board, cell: Cell) -> bool {
        self.phase == BoutPhase::Playing && Some(ring_of(board, cell)) == self.closing_ring()
    }

    /// Whether the walls are about to close in for the first time.
    pub fn has_first_warning(&self) -> bool {
        self.phase == BoutPhase::Playing && self.closing_ring() == Some(0)
    }

    /// The moves on which a cell can still be entered.
    fn moves_until_wall(&self, board: &Board, cell: Cell) -> usize {
        (FIRST_CLOSING + WARNING * ring_of(board, cell)).saturating_sub(self.moves)
    }

    fn closing_ring(&self) -> Option<usize> {
        (self.moves + WARNING).checked_sub(FIRST_CLOSING).map(|moves| moves / WARNING)
    }

    /// Milliseconds until the next step, while the snakes stand still.
    pub(super) fn wait(&self) -> Option<u32> {
        match self.phase {
            BoutPhase::Countdown(_) => Some(COUNT_PERIOD),
            BoutPhase::Playing => None,
            BoutPhase::Decided { .. } => Some(RESULT_PERIOD),
        }
    }
}

/// How many cells lie between a cell and the nearest edge.
fn ring_of(board: &Board, cell: Cell) -> usize {
    let (x, y) = board.position(cell);
    x.min(y).min(board.width - 1 - x).min(board.height - 1 - y)
}
