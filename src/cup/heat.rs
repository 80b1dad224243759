//! Several players' rounds on one board, played side by side.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{BoardRound, Table};
use crate::engine::Game;
use crate::games::snake::{SnakeGame, Turns};

const MOST_RUNNERS: usize = 8;

/// One player's round. Each has a game of its own, so no snake is in another's way.
#[derive(Clone, PartialEq)]
pub struct Runner {
    /// Into [`Table::entries`].
    pub index: usize,
    pub game: Rc<SnakeGame>,
    turns: Rc<[Turns]>,
}

#[derive(Clone, PartialEq)]
pub struct Heat {
    /// The best first.
    pub runners: Vec<Runner>,
    pub steps: usize,
}

impl Heat {
    /// The best rounds on a board, or that of the one entry whose index is `only`.
    pub fn new(table: &Table, board: usize, only: Option<usize>) -> Self {
        let mut runs = Vec::from_iter(runs_on(table, board, only));
        runs.sort_by_key(|(_, run)| Reverse(run.result));
        let start = Rc::new(table.cup.boards[board].start());
        let runners = runs.into_iter().take(MOST_RUNNERS).map(|(index, run)| Runner {
            index,
            game: start.clone(),
            turns: run.turns().unwrap_or_default().into(),
        });
        Self { runners: runners.collect(), steps: 0 }
    }

    /// The boards on which [`Self::new`] would have a runner.
    pub fn boards(table: &Table, only: Option<usize>) -> Vec<usize> {
        (0..table.cup.boards.len())
            .filter(|&board| runs_on(table, board, only).next().is_some())
            .collect()
    }

    pub fn is_running(&self, runner: &Runner) -> bool {
        runner.game.outcome().is_none() && self.steps < runner.turns.len()
    }

    pub fn is_over(&self) -> bool {
        !self.runners.iter().any(|runner| self.is_running(runner))
    }

    #[must_use]
    pub fn stepped(&self) -> Self {
        let mut next = Self { runners: self.runners.clone(), steps: self.steps + 1 };
        for runner in next.runners.iter_mut().filter(|runner| self.is_running(runner)) {
            Rc::make_mut(&mut runner.game).step(runner.turns[self.steps], &mut Vec::new());
        }
        next
    }
}

/// Each with the index of its entry.
fn runs_on(
    table: &Table,
    board: usize,
    only: Option<usize>,
) -> impl Iterator<Item = (usize, &BoardRound)> {
    let entries = table.entries().iter().enumerate();
    let shown = entries.filter(move |&(index, _)| only.is_none_or(|only| only == index));
    shown.filter_map(move |(index, entry)| Some((index, entry.runs[board].as_ref()?)))
}
