//! The rules of a puzzle, as a move from one position to the next. Play and the solver both use them.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::{Feature, Puzzle};
use crate::engine::Direction;
use crate::games::snake::{Cell, Twist};

/// All that changes in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Head first.
    body: Vec<Cell>,
    /// Shared, since most moves change the body alone.
    things: Rc<Things>,
}

/// Sets of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Things {
    uneaten: FixedBitSet,
    crates: FixedBitSet,
    brittle: FixedBitSet,
    pits: FixedBitSet,
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Self {
        let cells = |is_wanted: fn(Feature) -> bool| {
            let mut cells = FixedBitSet::with_capacity(puzzle.features.len());
            for (cell, feature) in puzzle.features.iter().enumerate() {
                cells.set(cell, feature.is_some_and(is_wanted));
            }
            cells
        };
        let things = Things {
            uneaten: cells(Feature::is_edible),
            crates: cells(|feature| feature == Feature::Crate),
            brittle: cells(|feature| feature == Feature::Brittle),
            pits: cells(|feature| feature == Feature::Pit),
        };
        Self { body: puzzle.level.body.clone(), things: Rc::new(things) }
    }

    /// Head first.
    pub fn body(&self) -> &[Cell] {
        &self.body
    }

    pub fn has_crate(&self, cell: Cell) -> bool {
        self.things.crates[cell]
    }

    pub fn is_brittle(&self, cell: Cell) -> bool {
        self.things.brittle[cell]
    }

    pub fn is_pit(&self, cell: Cell) -> bool {
        self.things.pits[cell]
    }

    /// Whether the snake or a crate is on the cell.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.has_crate(cell) || self.body.contains(&cell)
    }

    /// A gate cannot close on something.
    pub fn is_closed_gate(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        let Some(Feature::Gate { plate, .. }) = puzzle.features[cell] else { return false };
        !self.is_covered(plate) && !self.is_covered(cell)
    }

    /// The cells that still have a food, a portal, a key or a lock.
    pub fn uneaten(&self) -> impl Iterator<Item = Cell> {
        self.things.uneaten.ones()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        puzzle.level.exit.is_none_or(|exit| exit == self.body[0]) && self.things.uneaten.is_clear()
    }

    /// `None` if the move is refused. A gate counts as it stands before the move.
    pub fn after(&self, puzzle: &Puzzle, way: Direction) -> Option<Self> {
        let (&tail, before_tail) = self.body.split_last()?;
        let cell = self.next_cell(puzzle, self.body[0], way)?;
        if before_tail.contains(&cell) || self.is_pit(cell) {
            return None;
        }

        let mut things = self.things.clone();
        let mut grown_to = None;
        if self.has_crate(cell) {
            let beyond = self.next_cell(puzzle, cell, way)?;
            if self.is_covered(beyond)
                || things.uneaten[beyond]
                || puzzle.level.exit == Some(beyond)
            {
                return None;
            }
            Rc::make_mut(&mut things).push_crate(cell, beyond);
        } else if things.uneaten[cell] {
            grown_to = match puzzle.features[cell]? {
                Feature::Lock { key } if things.uneaten[key] => return None,
                Feature::Key => None,
                Feature::Portal { twin } => Some(twin),
                _ => Some(cell),
            };
            for eaten in [cell].into_iter().chain(grown_to) {
                Rc::make_mut(&mut things).uneaten.remove(eaten);
            }
        }

        let mut body = match grown_to {
            Some(head) => [&[head], &self.body[..]].concat(),
            None => [&[cell], before_tail].concat(),
        };
        if grown_to.is_some() && puzzle.level.rules.twists.contains(Twist::Flip) {
            body.reverse();
        }
        if things.brittle[tail] && !body.contains(&tail) {
            Rc::make_mut(&mut things).crumble(tail);
        }
        Some(Self { body, things })
    }

    /// Where the head or a crate gets to, unless an edge, a wall, a gate or an arrow stops it.
    fn next_cell(&self, puzzle: &Puzzle, from: Cell, way: Direction) -> Option<Cell> {
        let board = &puzzle.level.board;
        let to = board.neighbour(from, way)?;
        let points_elsewhere =
            |cell: Cell| matches!(puzzle.features[cell], Some(Feature::Arrow(own)) if own != way);
        let is_stopped = board.is_wall(to)
            || self.is_closed_gate(puzzle, to)
            || points_elsewhere(from)
            || points_elsewhere(to);
        (!is_stopped).then_some(to)
    }
}

impl Things {
    /// A crate that fills a pit leaves firm floor.
    fn push_crate(&mut self, from: Cell, to: Cell) {
        self.crates.remove(from);
        if self.pits[to] { self.pits.remove(to) } else { self.crates.insert(to) }
    }

    fn crumble(&mut self, cell: Cell) {
        self.brittle.remove(cell);
        self.pits.insert(cell);
    }
}
