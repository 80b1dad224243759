//! What a puzzle's Hint gives.

use crate::engine::Direction;

/// The solver's part in a round. It holds until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player has asked, and the page is searching.
    Wanted,
    /// Take this many moves back, and then go this way.
    Go {
        undo: usize,
        way: Direction,
    },
    NoSolution,
    TooLarge,
}
