//! The stars and the open levels of Breakout's level sets.

use super::Progress;
use crate::engine::{Feat, LevelReached};
use crate::games::breakout::levels::LevelSet;

impl Progress {
    pub fn stars_in(&self, set: &LevelSet) -> u32 {
        (0..set.levels.len()).map(|level| self.rank(Feat::Level(set.id, level))).sum()
    }

    /// The last level that is open, counted from 0.
    pub fn furthest_level(&self, set: &LevelSet) -> usize {
        (self.furthest.get(&set.id.to_string()) as usize).min(set.levels.len() - 1)
    }

    pub fn is_level_open(&self, set: &LevelSet, level: usize) -> bool {
        level <= self.furthest_level(set)
    }

    /// A link or a daily challenge can begin on any level. That opens none.
    pub fn reach_level(&mut self, LevelReached { set, first, level }: LevelReached) {
        let set = set.to_string();
        if first <= self.furthest.get(&set) as usize {
            self.furthest.raise(&set, level as u32);
        }
    }
}
