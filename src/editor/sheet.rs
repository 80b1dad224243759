//! One level as it is drawn.

use serde::{Deserialize, Serialize};

use crate::engine::LONGEST_NAME;
use crate::games::snake::Board;
use crate::route::Query;

/// The symbol of nothing, in both games.
pub const EMPTY: u8 = b'.';

/// What is on a cell, as symbols of its game's level text. Only Breakout has bonuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub symbol: u8,
    pub bonus: u8,
}

impl Tile {
    pub const fn of(symbol: u8) -> Self {
        Self { symbol, bonus: EMPTY }
    }
}

/// What a stroke puts down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Symbol(u8),
    Bonus(u8),
}

impl Brush {
    pub const ERASER: Self = Self::Symbol(EMPTY);

    /// A tile that shows it.
    pub fn sample(self) -> Tile {
        match self {
            Self::Symbol(symbol) => Tile::of(symbol),
            Self::Bonus(bonus) => Tile { symbol: EMPTY, bonus },
        }
    }
}

/// A grid of tiles. The order of the fields is a saved format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// These two are Breakout's. A Snake level has its draft's name.
    pub name: String,
    pub author: String,
    /// Snake's line of options.
    pub options: Query,
    pub width: usize,
    /// Row by row.
    pub tiles: Vec<Tile>,
}

impl Sheet {
    pub(super) fn new(width: usize, tiles: Vec<Tile>) -> Self {
        Self { name: String::new(), author: String::new(), options: Query::default(), width, tiles }
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// An empty board of this size, for its geometry.
    pub fn grid(&self) -> Board {
        Board::open(self.width, self.height(), false)
    }

    pub(super) fn symbols(&self) -> Vec<u8> {
        self.tiles.iter().map(|tile| tile.symbol).collect()
    }

    pub(super) fn cells_with(&self, symbol: u8) -> Vec<usize> {
        (0..self.tiles.len()).filter(|&cell| self.tiles[cell].symbol == symbol).collect()
    }

    /// The same place, counted from the other side.
    pub(super) fn mirrored(&self, cell: usize) -> usize {
        cell - cell % self.width + self.width - 1 - cell % self.width
    }

    /// The cells of the same symbol that are joined to this one.
    pub(super) fn region(&self, cell: usize) -> Vec<usize> {
        let symbol = self.tiles[cell].symbol;
        let moves_to = self.grid().flood(cell, |other, _| self.tiles[other].symbol == symbol);
        (0..self.tiles.len()).filter(|&other| moves_to[other].is_some()).collect()
    }

    /// The cells of a straight line, without its start.
    pub(super) fn line(&self, from: usize, to: usize) -> Vec<usize> {
        let grid = self.grid();
        let ((x0, y0), (x1, y1)) = (grid.position(from), grid.position(to));
        let steps = x0.abs_diff(x1).max(y0.abs_diff(y1));
        let along = |start, end, step| (start * (steps - step) + end * step + steps / 2) / steps;
        (1..=steps).map(|step| grid.cell(along(x0, x1, step), along(y0, y1, step))).collect()
    }

    /// Keeps the top left corner.
    pub(super) fn resize(&mut self, width: usize, height: usize) {
        let mut tiles = vec![Tile::of(EMPTY); width * height];
        for (new, old) in tiles.chunks_mut(width).zip(self.tiles.chunks(self.width)) {
            let kept = width.min(self.width);
            new[..kept].copy_from_slice(&old[..kept]);
        }
        (self.width, self.tiles) = (width, tiles);
    }
}

/// On one line, and within the limit.
pub(super) fn clean_name(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}
