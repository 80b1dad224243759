//! Records, and the replay of each.

use super::save_data::REPLAY_PREFIX;
use super::{Record, SaveData};
use crate::replay::RankedScore;

fn replay_key(record_key: &str) -> String {
    format!("{REPLAY_PREFIX}{record_key}")
}

impl SaveData {
    /// Keeps a record if it is a best. The replay of the one that it beats goes.
    pub fn offer_record(&mut self, key: &str, record: Record) {
        self.refresh_profile();
        if record.result > self.profile().best(key) {
            self.store.remove(&replay_key(key));
            self.update_profile(|profile| profile.offer(key, record));
        }
    }

    /// The code of a record's replay.
    pub fn replay(&self, record_key: &str) -> Option<String> {
        self.store.get(&replay_key(record_key))
    }

    /// Keeps the replay of a round, if that round is the record's best.
    pub fn save_replay(&mut self, record_key: &str, result: RankedScore, code: &str) {
        self.refresh_profile();
        if result == self.profile().best(record_key) {
            self.write(&replay_key(record_key), code).ok();
        }
        for key in self.store.keys(REPLAY_PREFIX) {
            let has_record = self.day_of_replay(&key).is_some();
            if !has_record {
                self.store.remove(&key);
            }
        }
    }
}
