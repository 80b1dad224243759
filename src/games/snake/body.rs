//! One snake on the board.

use std::collections::VecDeque;

use super::{Board, Cell, Item};
use crate::engine::{Direction, LossCause};

/// The move that brought the head to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Cell,
    pub heading: Direction,
    pub ate: bool,
}

/// A snake of at least [`Body::SHORTEST`] cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    /// Head first.
    pub cells: VecDeque<Cell>,
    /// One for each cell, for drawing.
    pub trail: VecDeque<Step>,
    pub heading: Direction,
    pub moves: usize,
    /// The last move left the head on a way that it has not travelled: it has just started, or has
    /// swapped ends.
    pub is_fresh: bool,
    /// What the last move ate.
    pub eaten: Option<Item>,
    /// Where it died: the cell that it ran into, or its head at a deadly edge.
    pub fatal: Option<Cell>,
    pub killed_by: Option<LossCause>,
}

impl Body {
    pub const SHORTEST: usize = 3;

    /// `cells` lie side by side, head first.
    pub(super) fn new(board: &Board, cells: Vec<Cell>, heading: Direction) -> Self {
        let step = |pair: &[Cell]| {
            let heading = board.direction(pair[1], pair[0]).unwrap_or(Direction::Right);
            Step { from: pair[1], heading, ate: false }
        };
        let mut trail: VecDeque<Step> = cells.windows(2).map(step).collect();
        // The tail came from nowhere, and is given the step of the cell before it.
        trail.push_back(trail[trail.len() - 1]);
        Self {
            cells: cells.into(),
            trail,
            heading,
            moves: 0,
            is_fresh: true,
            eaten: None,
            fatal: None,
            killed_by: None,
        }
    }

    pub fn head(&self) -> Cell {
        self.cells[0]
    }

    pub fn tail(&self) -> Cell {
        self.cells[self.length() - 1]
    }

    pub fn length(&self) -> usize {
        self.cells.len()
    }

    pub fn is_alive(&self) -> bool {
        self.fatal.is_none()
    }

    /// Straight on, and the two turns.
    pub fn ways(&self) -> [Direction; 3] {
        self.heading.and_turns()
    }

    /// Whether the last move made the tail the head.
    pub fn has_swapped_ends(&self) -> bool {
        self.is_fresh && self.moves > 0
    }

    pub(super) fn advance(&mut self, to: Cell, eaten: Option<Item>) {
        let grows = eaten.is_some_and(|item| item.kind.grows());
        self.eaten = eaten;
        self.trail.push_front(Step { from: self.head(), heading: self.heading, ate: grows });
        self.cells.push_front(to);
        self.moves += 1;
        self.is_fresh = false;
        if !grows {
            self.shorten(1);
        }
    }

    pub(super) fn shorten(&mut self, by: usize) {
        let length = self.length() - by;
        self.cells.truncate(length);
        self.trail.truncate(length);
    }
}
