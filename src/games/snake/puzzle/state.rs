//! A puzzle that is being played.

use std::rc::Rc;

use strum::VariantArray;

use super::{Position, Puzzle};
use crate::engine::{Cue, Direction};
use crate::games::snake::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleState {
    pub puzzle: Rc<Puzzle>,
    pub position: Position,
    /// In an order that never changes, so that each can be seen to slide.
    pub crates: Vec<Crate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub cell: Cell,
    /// It has filled a pit.
    pub is_sunk: bool,
}

impl PuzzleState {
    pub(super) fn start(puzzle: Rc<Puzzle>) -> Self {
        let position = Position::start(&puzzle);
        let cells = (0..puzzle.features.len()).filter(|&cell| position.has_crate(cell));
        let crates = cells.map(|cell| Crate { cell, is_sunk: false }).collect();
        Self { puzzle, position, crates }
    }

    pub fn allows(&self, way: Direction) -> bool {
        self.position.after(&self.puzzle, way).is_some()
    }

    pub fn is_stuck(&self) -> bool {
        !Direction::VARIANTS.iter().any(|&way| self.allows(way))
    }

    /// Moves to `next` by a step onto `entered`, and returns what is heard of that, and where.
    pub(super) fn advance(
        &mut self,
        next: Position,
        entered: Cell,
        way: Direction,
    ) -> Vec<(Cue, Cell)> {
        let (puzzle, before) = (&self.puzzle, &self.position);
        let mut cues = Vec::new();
        if let Some(pushed) = self.crates.iter_mut().find(|it| it.cell == entered && !it.is_sunk)
            && let Some(cell) = puzzle.level.board.neighbour(entered, way)
        {
            *pushed = Crate { cell, is_sunk: before.is_pit(cell) };
            cues.push((if pushed.is_sunk { Cue::Crumble } else { Cue::Push }, cell));
        }
        for cell in 0..puzzle.features.len() {
            if before.is_brittle(cell) && next.is_pit(cell) {
                cues.push((Cue::Crumble, cell));
            } else if before.is_closed_gate(puzzle, cell) != next.is_closed_gate(puzzle, cell) {
                cues.push((Cue::Gate, cell));
            }
        }
        self.position = next;
        cues
    }
}
