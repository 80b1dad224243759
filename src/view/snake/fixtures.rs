//! The pieces of a puzzle's floor, as they look at one moment.

use crate::engine::Direction;
use crate::games::snake::Cell;
use crate::games::snake::puzzle::{Feature, PuzzleState};

/// Pairs are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixture {
    Plate { pair: usize, is_pressed: bool },
    Gate { pair: usize, is_open: bool },
    Brittle,
    Pit,
    Arrow(Direction),
}

impl Fixture {
    /// What the floor of a cell is, whatever stands on it. A filled pit is plain floor.
    pub fn under(PuzzleState { puzzle, position, .. }: &PuzzleState, cell: Cell) -> Option<Self> {
        Some(match puzzle.features[cell]? {
            _ if position.is_pit(cell) => Self::Pit,
            _ if position.is_brittle(cell) => Self::Brittle,
            Feature::Plate { pair } => Self::Plate { pair, is_pressed: position.is_covered(cell) },
            Feature::Gate { pair, .. } => {
                Self::Gate { pair, is_open: !position.is_closed_gate(puzzle, cell) }
            }
            Feature::Arrow(way) => Self::Arrow(way),
            _ => return None,
        })
    }
}
