//! The grid and its edges.

use std::collections::VecDeque;
use std::rc::Rc;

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
    walls: Rc<Vec<bool>>,
}

impl Board {
    pub fn open(width: usize, height: usize, wraps: bool) -> Self {
        Self { width, height, wraps, walls: Rc::new(vec![false; width * height]) }
    }

    /// The mazes are counted from 0.
    pub fn maze(number: usize, wraps: bool) -> Self {
        let (width, height) = (28, 16);
        let marks = include_bytes!("../../../assets/mazes.txt").iter();
        let cells = marks.filter(|&&mark| mark != b'\n').skip(number * width * height);
        let walls = cells.take(width * height).map(|&mark| mark == b'#').collect();
        Self { width, height, wraps, walls: Rc::new(walls) }
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls[cell]
    }

    pub fn has_walls(&self) -> bool {
        self.walls.contains(&true)
    }

    pub fn add_wall(&mut self, cell: Cell) {
        Rc::make_mut(&mut self.walls)[cell] = true;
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
        // Searches spend most of their time here, so this divides less than `shifted` does.
        let (width, area) = (self.width, self.area());
        match direction {
            Direction::Up if cell >= width => Some(cell - width),
            Direction::Down if cell + width < area => Some(cell + width),
            Direction::Left if !cell.is_multiple_of(width) => Some(cell - 1),
            Direction::Right if !(cell + 1).is_multiple_of(width) => Some(cell + 1),
            _ => self.shifted(cell, direction.offset()),
        }
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::VARIANTS.iter().filter_map(move |&direction| self.neighbour(cell, direction))
    }

    /// The cell this far across and down, or `None` beyond a deadly edge.
    pub fn shifted(&self, cell: Cell, (dx, dy): (isize, isize)) -> Option<Cell> {
        let (x, y) = self.position(cell);
        let along = |at: usize, by: isize, size: usize| {
            let moved = at as isize + by;
            let wrapped = moved.rem_euclid(size as isize);
            (self.wraps || wrapped == moved).then_some(wrapped as usize)
        };
        Some(self.cell(along(x, dx, self.width)?, along(y, dy, self.height)?))
    }

    /// The cells between two, across and down, by the shorter way around a board that wraps.
    pub fn gap(&self, from: Cell, to: Cell) -> (usize, usize) {
        let (from, to) = (self.position(from), self.position(to));
        let along = |gap: usize, size: usize| if self.wraps { gap.min(size - gap) } else { gap };
        (along(from.0.abs_diff(to.0), self.width), along(from.1.abs_diff(to.1), self.height))
    }

    /// The fewest moves between two cells, if nothing is in the way.
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        let (across, down) = self.gap(from, to);
        across + down
    }

    /// The moves from `start` to each cell that can be reached. `is_open` is asked whether a cell
    /// can be entered on a given move.
    pub fn flood(&self, start: Cell, is_open: impl Fn(Cell, usize) -> bool) -> Vec<Option<usize>> {
        let mut moves_to = vec![None; self.area()];
        moves_to[start] = Some(0);
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((from, moves)) = queue.pop_front() {
            for cell in self.neighbours(from) {
                if moves_to[cell].is_none() && is_open(cell, moves) {
                    moves_to[cell] = Some(moves);
                    queue.push_back((cell, moves + 1));
                }
            }
        }
        moves_to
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
        for (number, wraps) in (0..MAZES).flat_map(|number| [(number, true), (number, false)]) {
            let board = Board::maze(number, wraps);
            let moves_to = board.flood(board.cell(8, 6), |cell, _| !board.is_wall(cell));
            for cell in (0..board.area()).filter(|&cell| !board.is_wall(cell)) {
                let exits = board.neighbours(cell).filter(|&exit| !board.is_wall(exit)).count();
                assert!(exits >= 2 && moves_to[cell].is_some(), "maze {number}, cell {cell}");
            }
            assert!((6..=14).all(|x| !board.is_wall(board.cell(x, 6))), "maze {number}");
        }
    }
}
