//! Plays a puzzle in the fewest moves.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Finding, PuzzleState, Search};
use crate::engine::Direction;

/// It searches for one slice in each step, and stands still until it has a solution.
#[derive(Clone, Default)]
pub enum PuzzleAutopilot {
    #[default]
    New,
    /// Shared, since the round copies its bots at every step.
    Searching(Rc<RefCell<Search>>),
    /// Empty if it has found no solution.
    Following(VecDeque<Direction>),
}

impl PuzzleAutopilot {
    pub fn choose(&mut self, state: &PuzzleState) -> Option<Direction> {
        if let Self::New = self {
            let search = Search::along(state.puzzle.clone(), vec![state.position.clone()]);
            *self = Self::Searching(Rc::new(RefCell::new(search)));
        }
        if let Self::Searching(search) = self {
            let finding = search.borrow_mut().run_slice()?;
            *self = Self::Following(match finding {
                Finding::Solved { moves, .. } => moves.into(),
                Finding::NoSolution | Finding::TooLarge => VecDeque::new(),
            });
        }
        if let Self::Following(moves) = self { moves.pop_front() } else { None }
    }
}
