//! The forty puzzles. Replays name a puzzle and do not carry it, so their text is a rule.

use std::rc::Rc;

use super::Puzzle;
use crate::engine::Place;

pub const CHAPTERS: usize = Place::WORLDS.len();
pub const PUZZLES_PER_CHAPTER: usize = 8;
pub const PUZZLES: usize = CHAPTERS * PUZZLES_PER_CHAPTER;

/// A puzzle's idea in a sentence, and its text. `number` counts from 0, and is below [`PUZZLES`].
pub fn idea_and_text(number: usize) -> (&'static str, &'static str) {
    let entry = include_str!("../../../../assets/puzzles-1.txt").split("\n\n").nth(number);
    entry.and_then(|entry| entry.split_once('\n')).unwrap_or_default()
}

pub fn puzzle(number: usize) -> Rc<Puzzle> {
    Rc::new(Puzzle::parse(idea_and_text(number).1).expect("the tests read every puzzle"))
}

pub fn place_of(number: usize) -> Place {
    Place::WORLDS[number / PUZZLES_PER_CHAPTER]
}
