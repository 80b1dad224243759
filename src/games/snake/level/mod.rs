//! A drawn board with a start, twists and a goal: a stage of the Journey, or a daily, generated or made level.

mod parse;
mod play;
mod source;
mod text;

pub use parse::{KEYS, PORTALS};
pub use text::{HEIGHTS, LevelError, WIDTHS};
pub(super) use text::{LevelText, from_design};

use super::{Board, Cell, Kind, Rules};
use crate::engine::Seed;

/// Something that lies on the board from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub kind: Kind,
    /// As in [`super::Item`]. A pair of portals shares one, and so do a key and its lock.
    pub serving: Option<usize>,
}

/// One level. docs/levels.md describes its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub board: Board,
    /// The snake as it starts, head first.
    pub body: Vec<Cell>,
    pub pieces: Vec<Piece>,
    /// It opens at the goal, and reaching it then wins. Without one, the goal itself wins.
    pub exit: Option<Cell>,
    /// These always have a goal.
    pub rules: Rules,
    /// Places whatever is not drawn.
    pub seed: Seed,
    /// The most moves that earn three stars. Without one, any win has all three, and the page shows none.
    pub par: Option<u32>,
    /// The symbol of each cell.
    pub drawing: Vec<u8>,
    /// Whether each cell may be given food: it is no wall, no exit, and in no dead end.
    pub(super) open_ground: Vec<bool>,
    /// Whether walls cut some of the floor off from the start.
    pub(super) has_sealed_rooms: bool,
    /// Whether any of the open ground can be reached from the start.
    pub(super) has_room_for_food: bool,
}

impl Level {
    /// The most moves that earn one, two and three stars. Any win earns one.
    pub fn star_limits(&self) -> [u32; 3] {
        self.par.map_or([u32::MAX; 3], |par| [u32::MAX, par + par / 3, par])
    }

    /// For a win in this many moves.
    pub fn stars(&self, moves: u32) -> u32 {
        self.star_limits().into_iter().filter(|&limit| moves <= limit).count() as u32
    }

    /// A pair of portals is one, and so is a key with its lock.
    pub fn drawn_servings(&self) -> usize {
        self.pieces.iter().filter_map(|piece| piece.serving).max().map_or(0, |last| last + 1)
    }

    /// Whether a piece is one of a pair of foods.
    pub fn is_portal(&self, piece: &Piece) -> bool {
        let is_like = |other: &&Piece| other.kind == Kind::Food && other.serving == piece.serving;
        self.pieces.iter().filter(is_like).count() == 2
    }

    /// Whether its goal needs more food than is drawn, and all that the snake can reach is dead ends.
    pub fn lacks_room_for_food(&self) -> bool {
        !self.has_room_for_food
            && self.rules.goal.is_some_and(|goal| goal as usize > self.drawn_servings())
    }

    pub(super) fn is_open_ground(&self, cell: Cell) -> bool {
        self.open_ground[cell]
    }
}
