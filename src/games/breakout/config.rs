//! Breakout's options.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use super::levels::{self, LevelSet};
use crate::codec::FormatError;
use crate::engine::Options;
use crate::route::{Named, Query, Reader, ReplayMode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Campaign,
}

/// Breakout's options.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub mode: Mode,
    pub slow: bool,
    /// The id of the set that the link names. `set` is another until [`Config::use_set`] is called.
    pub set_id: u32,
    pub set: Rc<LevelSet>,
    /// Counted from 0.
    pub first_level: usize,
}

impl Config {
    pub fn new(mode: Mode) -> Self {
        Self { mode, slow: false, set_id: 0, set: LevelSet::built_in(), first_level: 0 }
    }

    pub fn use_set(&mut self, set: Rc<LevelSet>) {
        self.first_level = self.first_level.min(set.levels.len() - 1);
        self.set_id = set.id;
        self.set = set;
    }

    /// These options, starting from another level.
    pub fn starting_at(&self, level: usize) -> Query {
        if level == 0 {
            self.remembered()
        } else {
            self.remembered().with("level", &(level + 1).to_string())
        }
    }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mut config = Self::new(link.choice("mode").unwrap_or(Mode::Classic));
        config.slow = link.flag("slow");
        if config.mode == Mode::Campaign {
            config.set_id = link.number("set", 0..=u32::MAX.into()).unwrap_or(0) as u32;
            let levels =
                if config.set_id == 0 { config.set.levels.len() } else { levels::MOST_LEVELS };
            config.first_level = link.number("level", 1..=levels as u64).unwrap_or(1) as usize - 1;
        }
        config
    }

    fn query(&self) -> Query {
        self.starting_at(self.first_level).with_flag("slow", self.slow)
    }

    fn remembered(&self) -> Query {
        let query = Query::default().with("mode", self.mode.name());
        if self.set_id == 0 { query } else { query.with("set", &self.set_id.to_string()) }
    }

    fn attach(&mut self, attachment: &[u8], mode: ReplayMode) -> Result<(), FormatError> {
        if self.set_id != self.set.id {
            let set = LevelSet::from_excerpt(self.set_id, self.first_level, attachment, mode)?;
            self.use_set(Rc::new(set));
        }
        Ok(())
    }

    fn sets_records(&self) -> bool {
        !self.set.is_partial
    }

    fn latest_rules(&self) -> u32 {
        match self.mode {
            Mode::Classic => 1,
            Mode::Campaign => 2,
        }
    }

    fn level_set_name(&self) -> Option<&str> {
        (!self.set.is_built_in()).then_some(&self.set.name)
    }
}
