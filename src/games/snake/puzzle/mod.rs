//! Puzzles: small boards with nothing random, and one move for each press. `position.rs` has the rules.

mod autopilot;
pub mod built_in;
mod parse;
mod play;
mod position;
mod search;
mod state;

use std::rc::Rc;

pub use autopilot::PuzzleAutopilot;
pub use parse::{ARROWS, BRITTLE, CRATE, PIT, PLATES};
pub use position::Position;
pub use search::{Finding, MOST_POSITIONS, Search};
pub use state::{Crate, PuzzleState};

use super::{Cell, Level};
use crate::engine::Direction;

/// What is drawn on a cell of a puzzle. Plates and gates are paired, and the pairs counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Food,
    Portal { twin: Cell },
    Key,
    Lock { key: Cell },
    Crate,
    Plate { pair: usize },
    Gate { pair: usize, plate: Cell },
    Brittle,
    Pit,
    Arrow(Direction),
}

/// One puzzle as it starts. docs/puzzles.md describes its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The name, the walls, the snake, the food and the exit.
    pub level: Rc<Level>,
    /// By cell.
    pub features: Vec<Option<Feature>>,
    /// The symbol of each cell.
    pub drawing: Vec<u8>,
    /// The fewest moves, where the text gives them.
    pub crown: Option<u32>,
}
