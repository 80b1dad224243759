//! Making room in a full store.

use std::rc::Rc;

use super::worth::Worth;
use super::{KeyValueStore, SaveData, StorageError, StoreFull, keys, stored_round};

/// Something that may be removed to make room.
enum Item {
    /// With the key of its record.
    Replay(String),
    /// With its name.
    Round(String),
}

impl Item {
    fn key(&self) -> String {
        match self {
            Self::Replay(record_key) => keys::replay(record_key),
            Self::Round(name) => stored_round::header_key(name),
        }
    }

    fn all_keys(&self, store: &dyn KeyValueStore) -> Vec<String> {
        match self {
            Self::Replay(_) => vec![self.key()],
            Self::Round(name) => stored_round::all_keys(store, name),
        }
    }
}

impl SaveData {
    /// Stores one value, as [`Self::write`] does.
    pub(super) fn write_value(
        &mut self,
        key: &str,
        text: &str,
        worth: Worth,
    ) -> Result<(), StoreFull> {
        self.write(key, worth, |store| store.set(key, text))
    }

    /// Repeats `write` for the item under `key`, each time after removing one more item of less worth,
    /// until it fits. If it never does, they are all put back.
    pub(super) fn write(
        &mut self,
        key: &str,
        worth: Worth,
        write: impl Fn(&dyn KeyValueStore) -> Result<(), StoreFull>,
    ) -> Result<(), StoreFull> {
        if write(&*self.store).is_ok() {
            return Ok(());
        }
        let mut items = self.items_worth_less_than(worth);
        items.retain(|(_, item)| item.key() != key);

        let mut removed = Vec::new();
        for (place, (_, item)) in items.iter().enumerate() {
            for item_key in item.all_keys(&*self.store) {
                removed.extend(self.store.get(&item_key).map(|text| (item_key.clone(), text)));
                self.store.remove(&item_key);
            }
            if write(&*self.store).is_ok() {
                self.unlist_and_report(&items[..=place]);
                return Ok(());
            }
        }
        // Backwards, so that a round's header follows its parts.
        for (key, text) in removed.iter().rev() {
            self.store.set(key, text)?;
        }
        Err(StoreFull)
    }

    /// The least comes first.
    fn items_worth_less_than(&self, limit: Worth) -> Vec<(Worth, Item)> {
        let replays = self.index.replays.iter().filter(|(_, replay)| replay.worth < limit);
        let rounds = self.index.unfinished.iter().filter(|round| round.worth() < limit);
        let mut items: Vec<_> = replays
            .map(|(key, replay)| (replay.worth, Item::Replay(key.clone())))
            .chain(rounds.map(|round| (round.worth(), Item::Round(round.name.clone()))))
            .collect();
        items.sort_by_key(|&(worth, _)| worth);
        items
    }

    fn unlist_and_report(&mut self, evicted: &[(Worth, Item)]) {
        let mut replays = 0;
        for (_, item) in evicted {
            match item {
                Item::Replay(record_key) => {
                    Rc::make_mut(&mut self.index.replays).remove(record_key);
                    replays += 1;
                }
                Item::Round(name) => {
                    self.unlist_round(name);
                    self.report(StorageError::RoundEvicted);
                }
            }
        }
        if evicted.iter().all(|(worth, _)| matches!(worth, Worth::OldDaily { .. })) {
            // After a year or so of dailies, every save does this.
            self.report_once(StorageError::ReplaysEvicted(replays));
        } else if replays > 0 {
            self.report(StorageError::ReplaysEvicted(replays));
        }
    }

    /// Removing the old item first leaves room for the new one. It comes back if that does not fit.
    pub(super) fn replace_item(
        &mut self,
        key: &str,
        write: impl FnOnce(&mut Self) -> Result<(), StoreFull>,
    ) {
        let Some(text) = self.store.get(key) else { return };
        self.store.remove(key);
        if write(self).is_err() {
            self.store.set(key, &text).ok();
        }
    }
}
