//! Keeps the profile in a store that may be blocked, full, damaged or shared with other tabs.

use std::rc::Rc;

use super::{KeyValueStore, MemoryStore, Profile, StoreFull};
use crate::codec::FormatError;
use crate::games::breakout::levels::LevelSet;

const PROFILE_KEY: &str = "tricade.profile";
const DAMAGED_PREFIX: &str = "tricade.damaged.";
pub(super) const REPLAY_PREFIX: &str = "tricade.replay.";

/// Something about storage that the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("storage is blocked or full")]
    NotKept,
    #[error("a damaged value was set aside")]
    Damaged,
    #[error("the saved data is from a newer release")]
    Newer,
}

/// Everything that is saved. The other files of this folder add the methods for each kind of item.
pub struct SaveData {
    pub(super) store: Box<dyn KeyValueStore>,
    pub(super) level_sets: Vec<Rc<LevelSet>>,
    profile: Rc<Profile>,
    /// The stored text that `profile` already includes.
    merged_text: Option<String>,
    errors: Vec<StorageError>,
    errors_taken: usize,
}

impl SaveData {
    /// `store` is `None` where storage is blocked.
    pub fn open(store: Option<Box<dyn KeyValueStore>>) -> Self {
        let errors = if store.is_none() { vec![StorageError::NotKept] } else { Vec::new() };
        let mut data = Self {
            store: store.unwrap_or_else(|| Box::new(MemoryStore::default())),
            level_sets: Vec::new(),
            profile: Rc::default(),
            merged_text: None,
            errors,
            errors_taken: 0,
        };
        data.refresh_profile();
        data
    }

    pub fn profile(&self) -> &Rc<Profile> {
        &self.profile
    }

    /// Gives each kind of error once.
    pub fn take_error(&mut self) -> Option<StorageError> {
        let error = self.errors.get(self.errors_taken).copied()?;
        self.errors_taken += 1;
        Some(error)
    }

    /// Takes in what another tab has saved.
    pub fn refresh_profile(&mut self) {
        let Some(text) = self.store.get(PROFILE_KEY) else { return };
        if self.merged_text.as_ref() == Some(&text) {
            return;
        }
        self.merged_text = Some(text.clone());
        match Profile::decode(&text) {
            Ok(mut stored) => {
                stored.merge(&self.profile);
                self.profile = Rc::new(stored);
            }
            Err(FormatError::Newer) => self.switch_to_memory(StorageError::Newer),
            Err(_) => match self.set_aside(PROFILE_KEY, &text) {
                Ok(()) => self.write_profile(),
                Err(StoreFull) => self.switch_to_memory(StorageError::NotKept),
            },
        }
    }

    pub fn update_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.refresh_profile();
        let mut profile = Profile::clone(&self.profile);
        change(&mut profile);
        if profile != *self.profile {
            self.profile = Rc::new(profile);
            self.write_profile();
        }
    }

    fn write_profile(&mut self) {
        let text = self.profile.encode();
        match self.write(PROFILE_KEY, &text) {
            Ok(()) => self.merged_text = Some(text),
            Err(StoreFull) => self.report(StorageError::NotKept),
        }
    }

    /// A stored item. A damaged one is set aside, and one from a later release is left alone.
    pub(super) fn read<T>(
        &mut self,
        key: &str,
        decode: impl Fn(&str) -> Result<T, FormatError>,
    ) -> Option<T> {
        let text = self.store.get(key)?;
        let item = decode(&text);
        if item.as_ref().is_err_and(|error| *error != FormatError::Newer) {
            self.set_aside(key, &text).ok();
        }
        item.ok()
    }

    /// Stores `text`, dropping the oldest replays until it fits. They stay if it cannot fit.
    pub(super) fn write(&self, key: &str, text: &str) -> Result<(), StoreFull> {
        let mut dropped: Vec<(String, String)> = Vec::new();
        while self.store.set(key, text).is_err() {
            let others = self.store.keys(REPLAY_PREFIX).into_iter().filter(|other| other != key);
            let Some(oldest) = others.min_by_key(|other| self.day_of_replay(other)) else {
                for (key, code) in &dropped {
                    self.store.set(key, code)?;
                }
                return Err(StoreFull);
            };
            if let Some(code) = self.store.get(&oldest) {
                dropped.push((oldest.clone(), code));
            }
            self.store.remove(&oldest);
        }
        Ok(())
    }

    pub(super) fn day_of_replay(&self, key: &str) -> Option<u32> {
        let record = self.profile.records().get(key.strip_prefix(REPLAY_PREFIX)?)?;
        Some(record.day)
    }

    fn set_aside(&mut self, from: &str, damaged: &str) -> Result<(), StoreFull> {
        let mut keys = (1_u32..).map(|number| format!("{DAMAGED_PREFIX}{number}"));
        let key = keys.find(|key| self.store.get(key).is_none()).unwrap_or_default();
        self.write(&key, damaged)?;
        self.store.remove(from);
        self.report(StorageError::Damaged);
        Ok(())
    }

    /// Plays on in memory, so that what the store holds stays intact.
    fn switch_to_memory(&mut self, error: StorageError) {
        self.store = Box::new(MemoryStore::default());
        self.report(error);
    }

    pub(super) fn report(&mut self, error: StorageError) {
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }
}
