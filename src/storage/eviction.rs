//! Making room in a full store.

use std::rc::Rc;

use super::{KeyValueStore, SaveData, StorageError, StoreFull, keys};
use crate::progress::RecordKey;

/// Whether replays may be removed to make room for a write.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Eviction {
    Allowed,
    Forbidden,
}

impl SaveData {
    /// Repeats `write`, each time after removing one more replay, until it fits. The player is told
    /// how many went. If it never fits, they are all put back.
    pub(super) fn write(
        &mut self,
        eviction: Eviction,
        write: impl Fn(&dyn KeyValueStore) -> Result<(), StoreFull>,
    ) -> Result<(), StoreFull> {
        let index_before = self.index.replays.clone();
        let mut evicted: Vec<(String, String)> = Vec::new();
        while write(&*self.store).is_err() {
            let next =
                if eviction == Eviction::Allowed { self.least_wanted_replay() } else { None };
            let Some(record_key) = next else {
                self.index.replays = index_before;
                for (key, text) in &evicted {
                    self.store.set(key, text)?;
                }
                return Err(StoreFull);
            };
            let key = [keys::REPLAY, &record_key].concat();
            if let Some(text) = self.store.get(&key) {
                self.store.remove(&key);
                evicted.push((key, text));
            }
            Rc::make_mut(&mut self.index.replays).remove(&record_key);
        }
        if !evicted.is_empty() {
            self.report(StorageError::ReplaysEvicted(evicted.len()));
        }
        Ok(())
    }

    /// Those of daily challenges go first, and the oldest first.
    fn least_wanted_replay(&self) -> Option<String> {
        let (key, _) = self.index.replays.iter().min_by_key(|(key, record)| {
            let is_daily = RecordKey::parse(key).is_some_and(|key| key.is_of_a_day());
            (!is_daily, record.day)
        })?;
        Some(key.clone())
    }
}
