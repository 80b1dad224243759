//! Everything that is stored, as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::save_data::REPLAY_PREFIX;
use super::unfinished::{self, UNFINISHED_PREFIX};
use super::{Profile, SaveData, Settings, StorageError, level_sets};
use crate::codec::{Envelope, FormatError};
use crate::replay::Replay;

pub const LARGEST_BACKUP: usize = 16_000_000;
const ENVELOPE: Envelope = Envelope { tag: "backup", version: 1, limit: LARGEST_BACKUP };

/// The order of the fields is the format.
#[derive(Serialize, Deserialize)]
struct Backup {
    profile: String,
    /// Every other stored text, by its key.
    items: BTreeMap<String, String>,
}

pub fn is_backup(text: &str) -> bool {
    text.trim_start_matches(|character: char| !character.is_ascii_alphabetic())
        .starts_with(ENVELOPE.tag)
}

impl SaveData {
    pub fn export(&mut self) -> String {
        let mut items = BTreeMap::new();
        for key in [self.store.keys(REPLAY_PREFIX), self.store.keys(UNFINISHED_PREFIX)].concat() {
            if let Some(text) = self.store.get(&key) {
                items.insert(key, text);
            }
        }
        for set in self.level_sets() {
            items.insert(level_sets::key(set.id), level_sets::encode(&set));
        }
        ENVELOPE.encode(&Backup { profile: self.profile().encode(), items })
    }

    /// Merges a backup in, and lowers no record. Unless all of it is whole, nothing changes.
    pub fn import(&mut self, text: &str) -> Result<(), FormatError> {
        let Backup { profile, items } = ENVELOPE.decode(text)?;
        let imported = Profile::decode(&profile)?;
        let mut sets = Vec::new();
        for (key, text) in &items {
            if key.starts_with(REPLAY_PREFIX) {
                Replay::check(text)?;
            } else if key.starts_with(UNFINISHED_PREFIX) {
                unfinished::decode(text)?;
            } else {
                sets.push(level_sets::decode(text)?);
            }
        }

        for (key, &record) in imported.records() {
            self.offer_record(key, record);
        }
        self.update_profile(|profile| {
            profile.merge(&imported);
            if profile.settings == Settings::default() {
                profile.settings = imported.settings.clone();
            }
        });
        let mut all_fit = true;
        for set in sets {
            all_fit &= self.add_level_set(set.into()).is_ok();
        }
        for (key, text) in &items {
            let is_wanted = match key.strip_prefix(REPLAY_PREFIX) {
                Some(record) => imported.best(record) == self.profile().best(record),
                None => key.starts_with(UNFINISHED_PREFIX),
            };
            if is_wanted && self.store.get(key).is_none() {
                all_fit &= self.store.set(key, text).is_ok();
            }
        }
        if !all_fit {
            self.report(StorageError::NotKept);
        }
        Ok(())
    }
}
