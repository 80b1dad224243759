//! The grid and its edges.

use strum::VariantArray;

use crate::engine::Direction;

/// An index into the board, row by row from the top left.
pub type Cell = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
}

impl Board {
    pub fn open(width: usize, height: usize, wraps: bool) -> Self {
        Self { width, height, wraps }
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn cell(&self, x: usize, y: usize) -> Cell {
        y * self.width + x
    }

    pub fn position(&self, cell: Cell) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// Where a move from `cell` arrives, or `None` if it hits a wall.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let ((x, y), (dx, dy)) = (self.position(cell), direction.offset());
        let along = |at: usize, by: isize, size: usize| {
            let moved = at as isize + by;
            let wrapped = moved.rem_euclid(size as isize);
            (self.wraps || wrapped == moved).then_some(wrapped as usize)
        };
        Some(self.cell(along(x, dx, self.width)?, along(y, dy, self.height)?))
    }

    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        let mut directions = Direction::VARIANTS.iter().copied();
        directions.find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// The `index`th cell of the path that runs back and forth from the top left.
    pub fn serpentine(&self, index: usize) -> Cell {
        let (x, y) = self.position(index);
        self.cell(if y % 2 == 0 { x } else { self.width - 1 - x }, y)
    }
}
