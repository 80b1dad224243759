//! Everything that is stored, as one file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::eviction::Eviction;
use super::{KeyValueStore, MemoryStore, SaveData, drafts, keys, level_sets};
use crate::codec::{Envelope, FormatError};

pub const LARGEST_BACKUP: usize = 16_000_000;
pub(super) const ENVELOPE: Envelope = Envelope { tag: "backup", version: 2, limit: LARGEST_BACKUP };
const ENVELOPE_1: Envelope = Envelope { version: 1, ..ENVELOPE };

/// Every stored text, by its key. So a new kind of item needs no new version of the backup.
type Backup = BTreeMap<String, String>;

/// The order of the fields is the format.
#[derive(Deserialize)]
struct Backup1 {
    profile: String,
    items: Backup,
}

/// What an import could not take in. All the rest was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// Items that are damaged, or that only a later release can read.
    pub unreadable: usize,
    /// Replays, unfinished rounds, level sets and drafts that did not fit.
    pub not_kept: usize,
    /// The records count for this visit only.
    pub records_not_kept: bool,
}

fn decode(text: &str) -> Result<Backup, FormatError> {
    match ENVELOPE_1.decode(text) {
        Ok(Backup1 { profile, mut items }) => {
            items.insert(keys::PROFILE_1.into(), profile);
            Ok(items)
        }
        Err(FormatError::Newer) => ENVELOPE.decode(text),
        Err(error) => Err(error),
    }
}

impl SaveData {
    pub fn export(&self) -> String {
        let mut backup = Backup::new();
        for key in self.store.keys(keys::ALL) {
            if key != keys::PROFILE_COPY
                && let Some(text) = self.store.get(&key)
            {
                backup.insert(key, text);
            }
        }
        // These are taken from memory, which has them even if the store is full or damaged.
        backup.insert(keys::PROFILE.into(), self.profile().to_json());
        for set in &self.index.level_sets {
            backup.insert(level_sets::key(set.id), level_sets::encode(set));
        }
        for (id, draft) in &self.index.drafts {
            backup.insert(drafts::key(*id), drafts::encode(draft));
        }
        ENVELOPE.encode(&backup)
    }

    /// Merges a backup in, and lowers no record. On an error nothing changes.
    pub fn import(&mut self, text: &str, today: u32) -> Result<ImportReport, FormatError> {
        // Opening the backup as a store migrates it, and sets aside what is damaged.
        let store = MemoryStore::from(decode(text)?);
        let mut backup = SaveData::open(Some(Box::new(store.clone())), today);

        self.update_profile(|profile| profile.adopt(backup.profile()));
        let mut writes = Vec::new();
        for set in backup.index.level_sets.clone() {
            writes.push(self.add_level_set(set));
        }
        for (id, draft) in backup.index.drafts.clone() {
            writes.push(self.import_draft(id, draft));
        }
        for (key, &record) in backup.index.replays.iter() {
            self.index_replay(key);
            if self.lacks_replay(key, record)
                && let Ok(code) = backup.replay(key)
            {
                writes.push(self.write_replay(key, record, &code, Eviction::Forbidden));
            }
        }
        for listed in backup.index.unfinished.clone().iter().rev() {
            if let Some(round) = backup.open_unfinished(listed) {
                writes.push(self.store_round(&round, Eviction::Forbidden));
            }
        }

        let index = &backup.index;
        let readable = index.level_sets.len()
            + index.drafts.len()
            + index.replays.len()
            + index.unfinished.len();
        let is_an_item = |key: &&String| {
            ![keys::PROFILE, keys::PROFILE_1, keys::ROUND_PART]
                .iter()
                .any(|start| key.starts_with(start))
        };
        Ok(ImportReport {
            unreadable: store.keys("").iter().filter(is_an_item).count().saturating_sub(readable),
            not_kept: writes.iter().filter(|write| write.is_err() || self.is_blocked).count(),
            records_not_kept: self.has_unsaved_profile || self.is_blocked,
        })
    }
}
