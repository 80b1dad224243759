//! The Journey's stages. Replays name a stage and do not carry it, so their text is a rule.

use std::rc::Rc;

use super::Level;
use crate::engine::Place;

pub const WORLDS: usize = Place::WORLDS.len();
pub const STAGES_PER_WORLD: usize = 6;
pub const STAGES: usize = WORLDS * STAGES_PER_WORLD;

/// `number` counts from 0, and is below [`STAGES`].
pub fn stage(number: usize) -> Rc<Level> {
    let text = include_str!("../../../assets/journey-1.txt").split("\n\n").nth(number);
    Rc::new(Level::parse(text.unwrap_or_default()).expect("the tests read every stage"))
}

/// `stage` counts from 0, and is below [`STAGES`].
pub fn place_of(stage: usize) -> Place {
    Place::WORLDS[stage / STAGES_PER_WORLD]
}
