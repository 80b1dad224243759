//! Finding the level that a mode names.

use std::rc::Rc;

use super::Level;
use crate::games::snake::{LevelSource, daily, journey};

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
