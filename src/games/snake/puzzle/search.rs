//! The solver: a breadth-first search, which so finds the fewest moves. It runs a slice at a time.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use strum::VariantArray;

use super::{Position, Puzzle};
use crate::engine::Direction;

/// Where a search gives up. It bounds the time and the memory that a made puzzle can take.
pub const MOST_POSITIONS: usize = 200_000;
const POSITIONS_PER_SLICE: usize = 2000;
/// A position counts once more for each this many cells of its snake, since it costs that much more.
const CELLS_PER_COUNT: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The fewest moves, from the latest position that has a solution. That is `undo` moves back.
    Solved {
        undo: usize,
        moves: Vec<Direction>,
    },
    NoSolution,
    TooLarge,
}

pub struct Search {
    puzzle: Rc<Puzzle>,
    /// The positions to search from if the present one fails, the next one last.
    earlier: Vec<Position>,
    route_length: usize,
    /// In the order found, each with the index of the one before it and the move from there. When a
    /// start fails, all of these are known to have no solution, so no later start searches them again.
    found: IndexMap<Position, Option<(usize, Direction)>, FxBuildHasher>,
    /// How many of them have had their moves tried.
    searched: usize,
    /// What counts towards [`MOST_POSITIONS`].
    count: usize,
}

impl Search {
    pub fn from_start(puzzle: Rc<Puzzle>) -> Self {
        let start = Position::start(&puzzle);
        Self::along(puzzle, vec![start])
    }

    /// From the last position of a player's `route`, and failing that from each one before it.
    pub fn along(puzzle: Rc<Puzzle>, route: Vec<Position>) -> Self {
        let route_length = route.len();
        Self {
            puzzle,
            earlier: route,
            route_length,
            found: IndexMap::default(),
            searched: 0,
            count: 0,
        }
    }

    /// How many positions it has looked at.
    pub fn searched(&self) -> usize {
        self.searched
    }

    /// `None` while there is more to do.
    pub fn run_slice(&mut self) -> Option<Finding> {
        let end = self.count + POSITIONS_PER_SLICE;
        while self.count < end {
            if let Some(finding) = self.search_one() {
                return Some(finding);
            }
        }
        None
    }

    pub fn finish(&mut self) -> Finding {
        loop {
            if let Some(finding) = self.run_slice() {
                return finding;
            }
        }
    }

    fn search_one(&mut self) -> Option<Finding> {
        let index = self.searched;
        let Some((position, _)) = self.found.get_index(index) else {
            let Some(start) = self.earlier.pop() else { return Some(Finding::NoSolution) };
            self.found.entry(start).or_insert(None);
            return None;
        };
        if self.count >= MOST_POSITIONS {
            return Some(Finding::TooLarge);
        }
        self.searched += 1;
        self.count += 1 + position.body().len() / CELLS_PER_COUNT;
        if position.is_solved(&self.puzzle) {
            let undo = self.route_length - 1 - self.earlier.len();
            return Some(Finding::Solved { undo, moves: self.moves_to(index) });
        }
        for &way in Direction::VARIANTS {
            let (position, _) = self.found.get_index(index)?;
            if let Some(next) = position.after(&self.puzzle, way) {
                self.found.entry(next).or_insert(Some((index, way)));
            }
        }
        None
    }

    fn moves_to(&self, index: usize) -> Vec<Direction> {
        let steps = std::iter::successors(self.found[index], |&(before, _)| self.found[before]);
        let mut moves = Vec::from_iter(steps.map(|(_, way)| way));
        moves.reverse();
        moves
    }
}
