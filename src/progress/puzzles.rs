//! Which of Snake's puzzles are solved, and which are open.

use super::state::Progress;
use crate::engine::{CROWN_RANK, Feat};
use crate::games::snake::puzzle::built_in::PUZZLES;

/// So that one hard puzzle blocks nobody.
const OPEN_AT_ONCE: usize = 3;

/// Puzzles are counted from 0.
impl Progress {
    fn is_puzzle_solved(&self, number: usize) -> bool {
        self.rank(Feat::Puzzle(number)) > 0
    }

    pub fn is_puzzle_open(&self, number: usize) -> bool {
        self.is_puzzle_solved(number) || self.puzzles_to_solve().any(|open| open == number)
    }

    /// How many of these puzzles have at least this rank.
    pub fn puzzles_with(&self, rank: u32, numbers: impl Iterator<Item = usize>) -> usize {
        numbers.filter(|&number| self.rank(Feat::Puzzle(number)) >= rank).count()
    }

    pub fn has_solved_all_puzzles(&self) -> bool {
        self.puzzles_to_solve().next().is_none()
    }

    pub fn suggested_puzzle(&self) -> usize {
        self.puzzles_to_play().first().copied().unwrap_or(0)
    }

    /// The one to play that follows, or else one that was passed over.
    pub fn puzzle_after(&self, number: usize) -> Option<usize> {
        let others = self.puzzles_to_play().into_iter().filter(|&other| other != number);
        others.min_by_key(|&other| (other < number, other))
    }

    /// The open ones, and once all are solved, those without their crowns.
    fn puzzles_to_play(&self) -> Vec<usize> {
        if self.has_solved_all_puzzles() {
            (0..PUZZLES).filter(|&number| self.rank(Feat::Puzzle(number)) < CROWN_RANK).collect()
        } else {
            self.puzzles_to_solve().collect()
        }
    }

    fn puzzles_to_solve(&self) -> impl Iterator<Item = usize> {
        (0..PUZZLES).filter(|&number| !self.is_puzzle_solved(number)).take(OPEN_AT_ONCE)
    }
}
