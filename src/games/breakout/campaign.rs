//! The options of the campaign: a set of levels, and the one to start from.

use std::rc::Rc;

use super::levels::{self, Level, LevelSet};
use crate::codec::FormatError;
use crate::engine::{Design, DesignVersion};
use crate::route::{LinkError, Query, Reader, ReplayMode};

/// In a set from the editor, which has to fit in a link.
pub const MOST_MADE_LEVELS: usize = 20;

/// Where a campaign's levels come from.
#[derive(Clone, Debug, PartialEq)]
pub enum SetSource {
    BuiltIn,
    /// An opened file. A link has only its id, so the levels must be on the device or in the replay.
    File(u32),
    /// The editor. The link holds the levels.
    Made(Design),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    pub source: SetSource,
    /// The built-in set stands in for a file's until [`Campaign::load`] is called.
    pub set: Rc<LevelSet>,
    /// Counted from 0.
    pub first_level: usize,
}

impl Campaign {
    /// For the built-in set or that of a file.
    pub fn of(set: Rc<LevelSet>) -> Self {
        let source = if set.is_built_in() { SetSource::BuiltIn } else { SetSource::File(set.id) };
        Self { source, set, first_level: 0 }
    }

    fn made(design: Design, set: LevelSet) -> Self {
        let set = Rc::new(LevelSet { id: design.id(), ..set });
        Self { source: SetSource::Made(design), set, first_level: 0 }
    }

    #[must_use]
    pub fn starting_at(&self, first_level: usize) -> Self {
        Self { first_level, ..self.clone() }
    }

    pub fn is_made(&self) -> bool {
        matches!(self.source, SetSource::Made(_))
    }

    pub fn is_from_file(&self) -> bool {
        matches!(self.source, SetSource::File(_))
    }

    /// The id of the file whose levels have not been loaded.
    pub fn missing_set(&self) -> Option<u32> {
        match self.source {
            SetSource::File(id) if id != self.set.id => Some(id),
            _ => None,
        }
    }

    pub fn load(&mut self, set: Rc<LevelSet>) {
        self.first_level = self.first_level.min(set.levels.len() - 1);
        self.set = set;
    }

    pub(super) fn attach(&mut self, excerpt: &[u8], mode: ReplayMode) -> Result<(), FormatError> {
        let SetSource::File(id) = self.source else { return Ok(()) };
        let carried = LevelSet::from_excerpt(id, self.first_level, excerpt, mode);
        if self.missing_set().is_some() {
            self.load(Rc::new(carried?));
        } else if let Ok(carried) = carried
            && !self.set.agrees_with(&carried, self.first_level)
        {
            // This device has another set under that id, whose records must stay its own.
            self.load(Rc::new(LevelSet { is_partial: true, ..carried }));
        }
        Ok(())
    }

    pub(super) fn read(link: &mut Reader) -> Self {
        let mut campaign = Self::of(LevelSet::built_in());
        if !Design::is_in(link) {
            if let Some(id @ 1..) = link.number("set", 0..=u32::MAX.into()) {
                campaign.source = SetSource::File(id as u32);
            }
        } else if let Some((design, set)) = Design::read(link, DesignVersion::Level, read_made_set)
        {
            campaign = Self::made(design, set);
        }
        let count =
            if campaign.is_from_file() { levels::MOST_LEVELS } else { campaign.set.levels.len() };
        campaign.first_level = link.index("level", count).unwrap_or(0);
        campaign
    }

    pub(super) fn write(&self, query: Query) -> Query {
        let query = match &self.source {
            SetSource::BuiltIn => query,
            SetSource::File(id) => query.with("set", &id.to_string()),
            SetSource::Made(design) => design.write(query),
        };
        query.with_number("level", (self.first_level > 0).then_some(self.first_level + 1))
    }
}

fn read_made_set(content: &[u8]) -> Result<LevelSet, LinkError> {
    let set = LevelSet::of_at_most(MOST_MADE_LEVELS, content)?;
    if set.levels.iter().all(Level::is_playable) {
        Ok(set)
    } else {
        Err(FormatError::Altered.into())
    }
}
