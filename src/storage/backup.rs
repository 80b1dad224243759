//! Everything that is stored, as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{SaveData, cups, drafts, keys, level_sets};
use crate::codec::{Envelope, FormatError};

pub const LARGEST_BACKUP: usize = 16_000_000;
pub(super) const ENVELOPE: Envelope = Envelope { tag: "backup", version: 2, limit: LARGEST_BACKUP };
const ENVELOPE_1: Envelope = Envelope { version: 1, ..ENVELOPE };

/// Every stored text, by its key. So a new kind of item needs no new version of the backup.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup(pub(super) BTreeMap<String, String>);

/// The order of the fields is the format.
#[derive(Deserialize)]
struct Backup1 {
    profile: String,
    items: BTreeMap<String, String>,
}

impl Backup {
    pub fn decode(text: &str) -> Result<Self, FormatError> {
        match ENVELOPE_1.decode(text) {
            Ok(Backup1 { profile, mut items }) => {
                items.insert(keys::PROFILE_1.into(), profile);
                Ok(Self(items))
            }
            Err(FormatError::Newer) => ENVELOPE.decode(text),
            Err(error) => Err(error),
        }
    }
}

impl SaveData {
    pub fn export(&self) -> String {
        let mut backup = BTreeMap::new();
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
        for (id, table) in &self.index.cups {
            backup.insert(cups::key(*id), table.encode());
        }
        ENVELOPE.encode(&Backup(backup))
    }
}
