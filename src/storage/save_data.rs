//! Saved data in a store that may be blocked, full, damaged or shared with other tabs.

use std::collections::HashSet;
use std::mem;
use std::mem::Discriminant;

use super::stored_round::LastSaved;
use super::{KeyValueStore, MemoryStore, SaveIndex, keys};
use crate::codec::FormatError;
use crate::engine::Day;
use crate::round::Snapshot;

/// Something about storage that the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Storage is blocked or full.
    NotKept,
    /// A round or its replay did not fit.
    RoundNotKept,
    /// A cup's table did not fit.
    CupNotKept,
    /// A damaged value was set aside.
    Damaged,
    /// This many replays were removed to make room.
    ReplaysEvicted(usize),
    /// The unfinished round with the least play was removed.
    RoundEvicted,
}

/// Everything that is saved. The other files of this folder add the methods for each kind of item.
pub struct SaveData {
    pub(super) store: Box<dyn KeyValueStore>,
    pub(super) index: SaveIndex,
    pub(super) is_blocked: bool,
    /// The stored text that this tab's profile already includes.
    pub(super) profile_text: Option<String>,
    pub(super) has_unsaved_profile: bool,
    pub(super) last_saved: Option<LastSaved>,
    /// The id of the last round that was saved while it was not being played.
    pub(super) last_rested: Option<u32>,
    /// The latest round, if the store had no room for it.
    pub(super) unsaved_round: Option<Snapshot>,
    /// The day on which this visit began.
    pub(super) today: Day,
    /// The number in the key of the last item that was set aside.
    last_damaged: u32,
    errors: Vec<StorageError>,
    reported_once: HashSet<Discriminant<StorageError>>,
}

impl SaveData {
    /// `store` is `None` where storage is blocked.
    pub fn open(store: Option<Box<dyn KeyValueStore>>, today: Day) -> Self {
        let mut data = Self {
            is_blocked: store.is_none(),
            store: store.unwrap_or_else(|| Box::new(MemoryStore::default())),
            index: SaveIndex::default(),
            profile_text: None,
            has_unsaved_profile: false,
            last_saved: None,
            last_rested: None,
            unsaved_round: None,
            today,
            last_damaged: 0,
            errors: Vec::new(),
            reported_once: HashSet::new(),
        };
        if data.is_blocked {
            data.report_once(StorageError::NotKept);
        }
        data.refresh_all();
        data.migrate_version_1();
        data.shorten_long_keys();
        data.recover_records();
        data
    }

    pub fn index(&self) -> &SaveIndex {
        &self.index
    }

    /// Takes in the change that another tab has made to one key.
    pub fn refresh(&mut self, key: &str) {
        if key == keys::PROFILE {
            self.refresh_profile();
        } else {
            self.index_item(key);
        }
    }

    /// Takes in changes to any key. Storage that is cleared does not tell which they are.
    pub fn refresh_all(&mut self) {
        self.index = SaveIndex { profile: self.index.profile.clone(), ..SaveIndex::default() };
        for key in self.store.keys(keys::ALL) {
            self.index_item(&key);
        }
        self.load_profile();
    }

    /// What the player has not been told yet.
    pub fn take_errors(&mut self) -> Vec<StorageError> {
        mem::take(&mut self.errors)
    }

    fn index_item(&mut self, key: &str) {
        if let Some(record_key) = key.strip_prefix(keys::REPLAY) {
            self.index_replay(record_key);
        } else if let Some(name) = key.strip_prefix(keys::ROUND) {
            self.index_round(name);
        } else if let Some(Ok(id)) = key.strip_prefix(keys::LEVEL_SET).map(str::parse) {
            self.index_level_set(id);
        } else if let Some(Ok(id)) = key.strip_prefix(keys::DRAFT).map(str::parse) {
            self.index_draft(id);
        } else if let Some(Ok(id)) = key.strip_prefix(keys::CUP).map(str::parse) {
            self.index_cup(id);
        }
    }

    /// A stored item. A damaged one is set aside, and one from a later release is left alone.
    pub(super) fn read<T>(
        &mut self,
        key: &str,
        decode: impl Fn(&str) -> Result<T, FormatError>,
    ) -> Option<T> {
        let item = decode(&self.store.get(key)?);
        if item.as_ref().is_err_and(|error| *error != FormatError::Newer) {
            self.set_aside(&[key.into()]);
        }
        item.ok()
    }

    /// Moves the values of a damaged item to one key that nothing reads, a line for each.
    pub(super) fn set_aside(&mut self, item_keys: &[String]) {
        let values: Vec<String> = item_keys.iter().filter_map(|key| self.store.get(key)).collect();
        if values.is_empty() {
            return;
        }
        // Removing them first leaves room for the move in a full store.
        for key in item_keys {
            self.store.remove(key);
        }
        let key = loop {
            self.last_damaged += 1;
            let key = format!("{}{}", keys::DAMAGED, self.last_damaged);
            if self.store.get(&key).is_none() {
                break key;
            }
        };
        if self.store.set(&key, &values.join("\n")).is_err() {
            self.store.set(&item_keys[0], &values[0]).ok();
        }
        self.report(StorageError::Damaged);
    }

    pub(super) fn report(&mut self, error: StorageError) {
        self.errors.push(error);
    }

    /// For an error that every later save would repeat.
    pub(super) fn report_once(&mut self, error: StorageError) {
        if self.reported_once.insert(mem::discriminant(&error)) {
            self.report(error);
        }
    }
}
