//! The level that a mode plays.

use std::rc::Rc;

use super::Level;
use crate::games::snake::{Config, Mode, daily, journey};

impl Config {
    /// In a mode that plays one, the level gives the board, the start and the rules.
    pub fn level(&self) -> Option<Rc<Level>> {
        match self.mode {
            Mode::Journey => Some(journey::stage(self.stage.unwrap_or(0))),
            Mode::Daily => Some(daily::level(self.day.unwrap_or(0))),
            _ => self.made.as_ref().map(|made| made.level.clone()),
        }
    }
}
