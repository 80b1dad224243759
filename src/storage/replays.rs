//! Records, and the replay of each.
//!
//! A replay is stored with its record, so it can give the record back if the profile is lost.

use std::rc::Rc;

use super::index::SavedReplay;
use super::worth::Worth;
use super::{SaveData, StorageError, StoreFull, UnfinishedRound, keys};
use crate::codec::{Envelope, FormatError};
use crate::progress::{Record, RecordKey};
use crate::replay::Replay;
use crate::round::{RoundSummary, Snapshot};

const RECORD: Envelope = Envelope { tag: "record", version: 1, limit: 1000 };

/// The record and the code, which a space separates.
fn decode(text: &str) -> Result<(Record, &str), FormatError> {
    let (record, code) = text.split_once(' ').unwrap_or((text, ""));
    let record = RECORD.decode(record)?;
    Replay::check(code)?;
    Ok((record, code))
}

impl SaveData {
    /// The code of a record's replay.
    pub fn replay(&self, record_key: &str) -> Result<String, FormatError> {
        let text = self.store.get(&keys::replay(record_key)).unwrap_or_default();
        decode(&text).map(|(_, code)| code.into())
    }

    /// Keeps a round's replay for each record that the round holds.
    pub fn save_replay(&mut self, round: &RoundSummary, replay: &Replay) {
        let record = Record::of(round);
        for key in RecordKey::all_of(round) {
            self.index_replay(&key);
            // A round that has gone on without scoring replaces its own shorter replay.
            let has_gone_on =
                self.index.replays.get(&key).is_some_and(|replay| replay.record == record);
            if (has_gone_on || self.lacks_replay(&key, record))
                && self.write_replay(&key, record, &replay.encode()).is_err()
            {
                self.report_once(StorageError::RoundNotKept);
            }
        }
    }

    /// Removes a record and its replay.
    pub fn remove_record(&mut self, record_key: &str) {
        self.store.remove(&keys::replay(record_key));
        self.index_replay(record_key);
        self.update_progress(|progress| progress.remove_record(record_key));
    }

    /// Stores `code` if `record` is a best whose replay is not stored.
    pub(super) fn offer_replay(
        &mut self,
        record_key: &str,
        record: Record,
        code: &str,
    ) -> Result<(), StoreFull> {
        self.index_replay(record_key);
        if self.lacks_replay(record_key, record) {
            self.write_replay(record_key, record, code)
        } else {
            Ok(())
        }
    }

    /// Whether `record` is a best whose replay is not stored.
    pub(super) fn lacks_replay(&self, record_key: &str, record: Record) -> bool {
        let stored = self.index.replays.get(record_key).map(|stored| stored.record.result);
        let best = self.progress().packed_best(record_key);
        (record.result == best || record.beats(best, record_key))
            && record.beats(stored.unwrap_or_default(), record_key)
            && !self.progress().is_removed(record_key, record)
    }

    pub(super) fn write_replay(
        &mut self,
        record_key: &str,
        record: Record,
        code: &str,
    ) -> Result<(), StoreFull> {
        let key = keys::replay(record_key);
        let text = format!("{} {code}", RECORD.encode(&record));
        let worth = Worth::of_replay(record_key, record, self.today);
        self.write_value(&key, &text, worth)?;
        Rc::make_mut(&mut self.index.replays)
            .insert(record_key.into(), SavedReplay { record, worth });
        Ok(())
    }

    pub(super) fn index_replay(&mut self, record_key: &str) {
        let key = keys::replay(record_key);
        let record = self.read(&key, |text| decode(text).map(|(record, _)| record));
        let replays = Rc::make_mut(&mut self.index.replays);
        match record {
            Some(record) => {
                let worth = Worth::of_replay(record_key, record, self.today);
                replays.insert(record_key.into(), SavedReplay { record, worth })
            }
            None => replays.remove(record_key),
        };
    }

    /// Puts back the records that a damaged profile has lost, and the replays that a killed tab
    /// never came to save.
    pub(super) fn recover_records(&mut self) {
        let replays = self.index.replays.clone();
        self.update_progress(|progress| {
            for (key, replay) in replays.iter() {
                progress.offer(key, replay.record);
            }
        });
        for round in self.index.unfinished.clone() {
            self.keep_best_of(&round);
        }
    }

    /// A record is raised at once, but its replay is written only at a pause or at the end. If the
    /// tab was killed in between, the saved round is the only copy of that replay.
    pub(super) fn keep_best_of(&mut self, round: &UnfinishedRound) {
        self.update_progress(|progress| progress.offer_records(&round.summary));
        for key in RecordKey::all_of(&round.summary) {
            if self.lacks_replay(&key, Record::of(&round.summary))
                && let Some(snapshot) = self.read_or_set_aside(&round.name)
                && let Some(replay) = self.replay_with_levels(&snapshot)
            {
                let record = Record::of(&snapshot.summary);
                self.write_replay(&key, record, &replay.encode()).ok();
            }
        }
    }

    /// A saved round only refers to its level set, but a replay must carry the levels played.
    fn replay_with_levels(&self, round: &Snapshot) -> Option<Replay> {
        let mut replay = round.replay();
        if let Some(reached) = round.summary.level.filter(|reached| reached.set != 0) {
            replay.attachment = match self.index.level_set(reached.set) {
                Some(set) => set.excerpt(reached.first..=reached.level),
                None => round.carried_levels()?.into(),
            };
        }
        Some(replay)
    }
}
