//! What is saved, as plain data for the views.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Profile;
use crate::editor::AnyDraft;
use crate::games::breakout::levels::LevelSet;
use crate::progress::Record;
use crate::round::RoundSummary;

/// A list of what storage holds. It leaves out the bulky items: replays, and the inputs of rounds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveIndex {
    pub profile: Rc<Profile>,
    /// The stored sets, and those of this visit that did not fit.
    pub level_sets: Vec<Rc<LevelSet>>,
    /// By their ids.
    pub drafts: BTreeMap<u32, AnyDraft>,
    /// The one that was played last comes first.
    pub unfinished: Vec<Rc<UnfinishedRound>>,
    /// What each stored replay scored, by the key of its record.
    pub(super) replays: Rc<BTreeMap<String, Record>>,
}

/// A stored round that can be continued.
#[derive(Debug, PartialEq, Eq)]
pub struct UnfinishedRound {
    pub summary: RoundSummary,
    /// The end of its key.
    pub(super) name: String,
    /// Higher for a round that was saved later.
    pub(super) order: u32,
}

impl SaveIndex {
    /// Whether the replay of a record's best round is stored.
    pub fn has_replay(&self, record_key: &str) -> bool {
        self.replays
            .get(record_key)
            .is_some_and(|replay| replay.result == self.profile.progress.packed_best(record_key))
    }

    pub fn draft(&self, id: u32) -> Option<&AnyDraft> {
        self.drafts.get(&id)
    }

    /// With their ids, in the order of their names.
    pub fn drafts_by_name(&self) -> Vec<(u32, AnyDraft)> {
        let mut drafts = Vec::from_iter(self.drafts.clone());
        drafts.sort_by_key(|(_, draft)| draft.name().to_lowercase());
        drafts
    }

    pub fn level_set(&self, id: u32) -> Option<&Rc<LevelSet>> {
        self.level_sets.iter().find(|set| set.id == id)
    }

    /// Known also for a set that has been played and then removed.
    pub fn level_set_name(&self, id: u32) -> Option<&str> {
        self.level_set(id).map(|set| set.name.as_str()).or(self.profile.level_set_name(id))
    }
}
