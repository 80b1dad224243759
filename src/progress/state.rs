//! All that has been achieved, its records, and how two copies merge. The files beside it read each mode's part.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::{Record, RecordKey, Tries};
use crate::engine::{Award, Day, Feat, PackedStanding, Standing, TOP_RANK};

/// Its fields are stored in the profile's JSON. A new one needs a line in [`Progress::merge`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By the text of a [`RecordKey`].
    pub(super) records: BTreeMap<String, Record>,
    /// How often a record has been removed or restored, so an odd number for one that is gone. Without
    /// this, another tab would merge it in again.
    removals: Counts,
    /// The furthest level reached, counted from 0, by the level set's id.
    pub(super) furthest: Counts,
    /// The days on which a daily challenge was scored in.
    pub(super) daily_days: BTreeSet<Day>,
    /// The last of those that the first release counted, in UTC.
    pub(super) last_utc_day: Option<Day>,
    /// Stars and medals, by their feats.
    pub(super) awards: Counts,
    /// The id of the round that unlocked each perk, by its feat.
    pub(super) unlocked_in: BTreeMap<String, u32>,
    /// How often each stage of the Journey has been lost, by its feat.
    pub(super) losses: Counts,
    /// By `<game>/<what>/<browser id>`.
    pub(super) totals: Counts,
    /// By the game's name.
    pub(super) tries: BTreeMap<String, Tries>,
    /// Never taken from a backup.
    pub(super) browser_id: Option<u32>,
}

impl Progress {
    /// What the first release kept besides records.
    pub fn of_first_release(furthest: BTreeMap<u32, u32>, daily_days: BTreeSet<Day>) -> Self {
        let mut progress =
            Self { last_utc_day: daily_days.last().copied(), daily_days, ..Self::default() };
        for (set, level) in furthest {
            progress.furthest.raise(&set.to_string(), level);
        }
        progress
    }

    /// Takes what `other` has achieved, and lowers nothing.
    pub fn merge(&mut self, other: &Self) {
        self.removals.merge(&other.removals);
        self.records.retain(|key, &mut record| !is_removed(&self.removals, key, record));
        for (key, &record) in &other.records {
            self.offer(key, record);
        }
        self.furthest.merge(&other.furthest);
        self.daily_days.extend(&other.daily_days);
        self.last_utc_day = self.last_utc_day.max(other.last_utc_day);
        self.awards.merge(&other.awards);
        for (feat, &round) in &other.unlocked_in {
            let held = self.unlocked_in.entry(feat.clone()).or_insert(round);
            *held = round.min(*held);
        }
        self.losses.merge(&other.losses);
        self.totals.merge(&other.totals);
        for (game, &tries) in &other.tries {
            self.offer_tries(game, tries);
        }
    }

    /// Returns a backup's progress as it is to be merged: it brings removed records back, and removes
    /// none.
    pub fn restore_from(&mut self, backup: &Self) -> Self {
        for (key, &record) in &backup.records {
            if self.is_removed(key, record) {
                self.toggle_removal(key, record);
            }
        }
        Self { removals: Counts::default(), ..backup.clone() }
    }

    pub(super) fn offer_tries(&mut self, game: &str, tries: Tries) {
        let held = self.tries.entry(game.into()).or_default();
        *held = tries.max(*held);
    }

    /// Its stars and medals stay.
    pub fn remove_record(&mut self, key: &str) {
        if let Some(record) = self.records.remove(key) {
            self.toggle_removal(key, record);
        }
    }

    pub fn is_removed(&self, key: &str, record: Record) -> bool {
        is_removed(&self.removals, key, record)
    }

    fn toggle_removal(&mut self, key: &str, record: Record) {
        let name = removal_name(key, record);
        self.removals.raise(&name, self.removals.get(&name).saturating_add(1));
    }

    /// Keeps a record under another key.
    pub fn move_record(&mut self, from: &str, to: &str) {
        if let Some(record) = self.records.remove(from) {
            self.offer(to, record);
        }
    }

    /// Random, and `None` until a round has ended in this browser.
    pub fn browser_id(&self) -> Option<u32> {
        self.browser_id
    }

    pub fn records(&self) -> &BTreeMap<String, Record> {
        &self.records
    }

    pub fn best(&self, key: &RecordKey) -> Option<Standing> {
        let record = self.records.get(&key.to_string())?;
        Some(Standing::unpack(record.result, key.measure()?))
    }

    /// As [`Self::best`], for any key, even one that only a later release can read.
    pub fn packed_best(&self, key: &str) -> PackedStanding {
        self.records.get(key).map(|record| record.result).unwrap_or_default()
    }

    /// Keeps `record` if it beats the one held.
    pub fn offer(&mut self, key: &str, record: Record) {
        if !record.beats(self.packed_best(key), key) || self.is_removed(key, record) {
            return;
        }
        self.records.insert(key.into(), record);
        self.daily_days.extend(RecordKey::parse(key).and_then(|key| key.daily));
    }

    /// The stars or the medal that a feat has earned. 0 is none.
    pub fn rank(&self, feat: Feat) -> u32 {
        self.awards.get(&feat.to_string()).min(TOP_RANK)
    }

    pub fn grant(&mut self, award: Award) {
        self.awards.raise(&award.feat.to_string(), award.rank);
    }
}

fn is_removed(removals: &Counts, key: &str, record: Record) -> bool {
    removals.get(&removal_name(key, record)) % 2 == 1
}

fn removal_name(key: &str, record: Record) -> String {
    format!("{key}/{}/{}", record.round.unwrap_or_default(), record.result.score)
}
