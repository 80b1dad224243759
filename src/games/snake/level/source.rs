//! Finding the level or the puzzle that a mode names.

use std::rc::Rc;

use super::Level;
use crate::games::snake::puzzle::{Puzzle, built_in};
use crate::games::snake::{LevelSource, PuzzleSource, daily, journey};

impl LevelSource {
    pub fn level(&self) -> Rc<Level> {
        match self {
            Self::Journey(stage) => journey::stage(stage.unwrap_or(0)),
            Self::Daily(day) => daily::level(day.unwrap_or(0)),
            &Self::Generated(number) => daily::generated(number),
            Self::Made(_, level) => level.clone(),
        }
    }
}

impl PuzzleSource {
    pub fn puzzle(&self) -> Rc<Puzzle> {
        match self {
            Self::BuiltIn(number) => built_in::puzzle(number.unwrap_or(0)),
            Self::Made(_, puzzle) => puzzle.clone(),
        }
    }
}
