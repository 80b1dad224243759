//! Which of Snake's puzzles are solved, and which are open.

use super::state::Progress;
use crate::engine::{CROWN_RANK, Feat};
use crate::games::snake::puzzle::built_in::PUZZLES;

/// So that one hard puzzle blocks nobody.
const OPEN_AT_ONCE: usize = 3;

/// Puzzles are counted from 0.
impl Progress {
    pub fn is_puzzle_solved(&self, number: usize) -> bool {
        self.rank(Feat::Puzzle(number)) > 0
    }

    pub fn is_puzzle_open(&self, number: usize) -> bool {
        self.is_puzzle_solved(number) || self.puzzles_to_solve().any(|open| open == number)
    }

    /// How many of these puzzles have at least this rank.
    pub fn puzzles_with(&self, rank: u32, numbers: impl Iterator<Item = usize>) -> usize {
        numbers.filter(|&number| self.rank(Feat::Puzzle(number)) >= rank).count()
    }

    /// The first that is unsolved, or else the first without its crown.
    pub fn suggested_puzzle(&self) -> usize {
        let uncrowned = (0..PUZZLES).find(|&number| self.rank(Feat::Puzzle(number)) < CROWN_RANK);
        self.puzzles_to_solve().next().or(uncrowned).unwrap_or(0)
    }

    /// The open one that follows, or else one that was passed over. `None` once all are solved.
    pub fn puzzle_after(&self, number: usize) -> Option<usize> {
        self.puzzles_to_solve().find(|&open| open > number).or(self.puzzles_to_solve().next())
    }

    fn puzzles_to_solve(&self) -> impl Iterator<Item = usize> {
        (0..PUZZLES).filter(|&number| !self.is_puzzle_solved(number)).take(OPEN_AT_ONCE)
    }
}
