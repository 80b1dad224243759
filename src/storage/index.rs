//! What is saved, as plain data for the views.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Profile;
use super::worth::Worth;
use crate::cup::Table;
use crate::editor::AnyDraft;
use crate::engine::Minute;
use crate::games::breakout::levels::LevelSet;
use crate::progress::Record;
use crate::round::{Help, RoundSummary};

/// A list of what storage holds. It leaves out the bulky items: replays, and the inputs of rounds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SaveIndex {
    pub profile: Rc<Profile>,
    /// The stored sets, and those of this visit that did not fit.
    pub level_sets: Vec<Rc<LevelSet>>,
    /// By their ids.
    pub drafts: BTreeMap<u32, SavedDraft>,
    /// By their cups' ids.
    pub cups: BTreeMap<u32, Rc<Table>>,
    /// The one that was played last comes first.
    pub unfinished: Vec<Rc<UnfinishedRound>>,
    /// By the keys of their records.
    pub(super) replays: Rc<BTreeMap<String, SavedReplay>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SavedReplay {
    pub record: Record,
    pub worth: Worth,
}

/// The order of the fields is the saved format `draft2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDraft {
    pub draft: AnyDraft,
    /// When it was last changed. `draft1` did not say.
    pub changed: Option<Minute>,
}

/// A stored round.
#[derive(Debug, PartialEq, Eq)]
pub struct UnfinishedRound {
    pub summary: RoundSummary,
    pub steps: usize,
    /// The end of its key.
    pub name: String,
    /// Higher for a round that was saved later.
    pub(super) order: u32,
    /// Milliseconds, estimated from its steps.
    pub(super) play_time: u32,
    pub(super) help: Option<Help>,
    /// The id of the level file without which it cannot go on.
    pub(super) needs_set: Option<u32>,
}

/// Milliseconds of play under which a round without a point has only been looked at.
const SLIGHT_PLAY: u32 = 3000;

impl UnfinishedRound {
    /// A puzzle has no score until it is solved.
    pub fn is_puzzle(&self) -> bool {
        self.summary.config().is_some_and(|config| config.mode_info().is_puzzle)
    }

    pub(super) fn worth(&self) -> Worth {
        Worth::Round { play_time: self.play_time }
    }

    pub(super) fn is_slight(&self) -> bool {
        self.summary.result.score == 0 && self.play_time < SLIGHT_PLAY
    }
}

impl SaveIndex {
    /// Whether the replay of a record's best round is stored.
    pub fn has_replay(&self, record_key: &str) -> bool {
        self.replays.get(record_key).is_some_and(|replay| {
            replay.record.result == self.profile.progress.packed_best(record_key)
        })
    }

    /// The unfinished rounds but those whose level set has gone. These come back with its file.
    pub fn continuable(&self) -> impl Iterator<Item = &Rc<UnfinishedRound>> {
        let is_here = |id| self.level_set(id).is_some();
        self.unfinished.iter().filter(move |round| round.needs_set.is_none_or(is_here))
    }

    pub fn draft(&self, id: u32) -> Option<&AnyDraft> {
        self.drafts.get(&id).map(|saved| &saved.draft)
    }

    /// With their ids, in the order of their names, and the latest of one name first.
    pub fn drafts_by_name(&self) -> Vec<(u32, SavedDraft)> {
        let mut drafts = Vec::from_iter(self.drafts.clone());
        drafts
            .sort_by_key(|(_, saved)| (saved.draft.name().to_lowercase(), Reverse(saved.changed)));
        drafts
    }

    pub fn level_set(&self, id: u32) -> Option<&Rc<LevelSet>> {
        self.level_sets.iter().find(|set| set.id == id)
    }

    /// Known also for a made level, and for a set that has been played and is not stored.
    pub fn level_set_name(&self, id: u32) -> Option<&str> {
        self.level_set(id).map(|set| set.name.as_str()).or(self.profile.level_set_name(id))
    }
}
