//! The grid and its edges.

use strum::VariantArray;

use crate::engine::Direction;

/// An index into the board, row by row from the top left.
pub type Cell = usize;

pub const MAZES: usize = 6;

/// The cells, with their walls and the kind of edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
    /// Lines of text with `#` for an inner wall. Empty on an open board.
    walls: &'static [u8],
}

impl Board {
    pub fn open(width: usize, height: usize, wraps: bool) -> Self {
        Self { width, height, wraps, walls: &[] }
    }

    /// The mazes are counted from 0. Each takes its rows, their line ends and a blank line.
    pub fn maze(number: usize) -> Self {
        let (width, height) = (28, 16);
        let text = include_bytes!("../../../assets/mazes.txt");
        Self { width, height, wraps: true, walls: &text[number * ((width + 1) * height + 1)..] }
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.walls.is_empty() && self.walls[cell + cell / self.width] == b'#'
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

    /// Where a move from `cell` arrives, or `None` at a deadly edge.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (x, y) = self.position(cell);
        let (dx, dy) = direction.offset();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_maze_is_connected_with_no_dead_end_and_a_clear_start() {
        for number in 0..MAZES {
            let board = Board::maze(number);
            let exits = |cell| {
                let neighbours =
                    Direction::VARIANTS.iter().filter_map(|&way| board.neighbour(cell, way));
                neighbours.filter(|&cell| !board.is_wall(cell)).collect::<Vec<_>>()
            };
            let mut reached = vec![board.cell(8, 6)];
            for index in 0.. {
                let Some(&cell) = reached.get(index) else { break };
                assert!(exits(cell).len() >= 2, "maze {number}: {:?}", board.position(cell));
                let new: Vec<_> =
                    exits(cell).into_iter().filter(|cell| !reached.contains(cell)).collect();
                reached.extend(new);
            }
            assert_eq!(
                reached.len(),
                (0..board.area()).filter(|&cell| !board.is_wall(cell)).count()
            );
            assert!((6..=14).all(|x| !board.is_wall(board.cell(x, 6))), "maze {number}");
        }
    }
}
