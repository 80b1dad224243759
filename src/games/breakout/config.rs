//! Breakout's options.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use super::levels::{self, Level, LevelSet};
use crate::codec::FormatError;
use crate::engine::{DESIGN, Design, Options};
use crate::route::{Named, Query, Reader, ReplayMode};

/// In a set from the editor, which has to fit in a link.
pub const MOST_MADE_LEVELS: usize = 20;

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
    /// The code of `set`, if the link holds the set and does not just name it.
    pub design: Option<Design>,
}

impl Config {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            slow: false,
            set_id: 0,
            set: LevelSet::built_in(),
            first_level: 0,
            design: None,
        }
    }

    pub fn use_set(&mut self, set: Rc<LevelSet>) {
        self.first_level = self.first_level.min(set.levels.len() - 1);
        self.set_id = set.id;
        self.set = set;
    }

    /// Whether the set came from a file, and so has to be on the device or in the replay.
    pub fn has_opened_set(&self) -> bool {
        !self.set.is_built_in() && self.design.is_none()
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

fn read_made_set(content: &[u8]) -> Result<LevelSet, FormatError> {
    let set = LevelSet::of_at_most(MOST_MADE_LEVELS, content)?;
    if set.levels.iter().all(Level::is_playable) { Ok(set) } else { Err(FormatError::Altered) }
}

impl Options for Config {
    fn read(link: &mut Reader) -> Self {
        let mut config = Self::new(link.choice("mode").unwrap_or(Mode::Classic));
        config.slow = link.flag("slow");
        if config.mode == Mode::Campaign {
            if link.text(DESIGN).is_none() {
                config.set_id = link.number("set", 0..=u32::MAX.into()).unwrap_or(0) as u32;
            } else if let Some((design, set)) = Design::read(link, read_made_set) {
                config.use_set(Rc::new(LevelSet { id: design.id(), ..set }));
                config.design = Some(design);
            }
            let levels = if config.set_id == config.set.id {
                config.set.levels.len()
            } else {
                levels::MOST_LEVELS
            };
            config.first_level = link.number("level", 1..=levels as u64).unwrap_or(1) as usize - 1;
        }
        config
    }

    fn query(&self) -> Query {
        self.starting_at(self.first_level).with_flag("slow", self.slow)
    }

    fn remembered(&self) -> Query {
        let query = Query::default().with("mode", self.mode.name());
        if self.set_id == 0 || self.design.is_some() {
            Design::write(self.design.as_ref(), query)
        } else {
            query.with("set", &self.set_id.to_string())
        }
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
        self.has_opened_set().then_some(&self.set.name)
    }
}
