//! The board as one-way streets: even rows run right, odd rows left, even columns up, odd ones down.
//!
//! Each cell then lies on two small loops, its regions: a 2×2 block, run clockwise, and the four
//! cells around a corner between blocks, run the other way. All corners on the edge are one region.
//! Each move leaves one of the two. A body extends to a cycle over the whole board exactly when it
//! re-enters a region only through the junction by which it last left it.

use crate::engine::Direction;
use crate::games::snake::{Board, Cell};

/// A cell or a region. Cells come first.
pub type Place = usize;

#[derive(Clone, Copy)]
pub struct Exit {
    pub to: Cell,
    /// `None` along the edge, where a move enters no new region.
    pub entry: Option<Entry>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub region: Place,
    /// The cell from which a body leaves that region through the same junction.
    pub partner: Cell,
}

#[derive(Clone, Default)]
pub struct Crossing {
    pub exits: Vec<Exit>,
    /// The moves that lead here, with the cells that they come from.
    pub entrances: Vec<(Cell, Exit)>,
    pub regions: [Place; 2],
    pub neighbours: Vec<Cell>,
}

pub struct Streets {
    pub cells: Vec<Crossing>,
    pub places: usize,
}

impl Streets {
    /// Wrapping edges count as walls: every cycle of the walled board is one of the wrapping board.
    pub fn new(board: &Board) -> Self {
        let board = Board::open(board.width, board.height, false);
        let area = board.area();
        let across = board.width / 2;
        let down = board.height / 2;
        let regions = |cell| {
            let (x, y) = board.position(cell);
            let corner_x = x.div_ceil(2);
            let corner_y = y.div_ceil(2);
            let corner = if corner_x % across == 0 || corner_y % down == 0 {
                0
            } else {
                corner_y * across + corner_x
            };
            [area + y / 2 * across + x / 2, area + area / 4 + corner]
        };
        let mut cells = vec![Crossing::default(); area];
        for cell in 0..area {
            let (x, y) = board.position(cell);
            let ways = [
                [Direction::Right, Direction::Left][y % 2],
                [Direction::Up, Direction::Down][x % 2],
            ];
            let partner =
                board.neighbour(cell, ways[0]).and_then(|beside| board.neighbour(beside, ways[1]));
            for to in ways.into_iter().filter_map(|way| board.neighbour(cell, way)) {
                let region = regions(to).into_iter().find(|region| !regions(cell).contains(region));
                let exit = Exit {
                    to,
                    entry: region.zip(partner).map(|(region, partner)| Entry { region, partner }),
                };
                cells[cell].exits.push(exit);
                cells[to].entrances.push((cell, exit));
                cells[cell].neighbours.push(to);
                cells[to].neighbours.push(cell);
            }
            cells[cell].regions = regions(cell);
        }
        Self { cells, places: area + area / 2 }
    }

    /// A cell and its two regions.
    pub fn places_of(&self, cell: Cell) -> [Place; 3] {
        let [block, corner] = self.cells[cell].regions;
        [cell, block, corner]
    }
}
