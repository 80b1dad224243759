//! Everything that is stored, as one file.

use super::archive::{self, REPLAY, UNFINISHED};
use super::{Profile, Settings, Trouble, Vault, shelf};
use crate::codec::{Envelope, FormatError};
use crate::replay::Replay;

pub const LARGEST_BACKUP: usize = 16_000_000;
const ENVELOPE: Envelope = Envelope { tag: "backup", version: 1, limit: LARGEST_BACKUP };

/// The profile's text, and every other stored text with its key.
type Packed = (String, Vec<(String, String)>);

pub fn is_backup(text: &str) -> bool {
    text.trim_start_matches(|character: char| !character.is_ascii_alphabetic())
        .starts_with(ENVELOPE.tag)
}

impl Vault {
    pub fn export(&mut self) -> String {
        let sets =
            self.level_sets().into_iter().map(|set| (shelf::key(set.id), shelf::encode(&set)));
        let rounds = [REPLAY, UNFINISHED].into_iter().flat_map(|prefix| self.store.keys(prefix));
        let items =
            rounds.filter_map(|key| self.store.get(&key).map(|text| (key, text))).chain(sets);
        let packed: Packed = (self.profile().encode(), items.collect());
        ENVELOPE.encode(&packed)
    }

    /// Merges a backup in, and lowers no record. Unless all of it is whole, nothing changes.
    pub fn import(&mut self, text: &str) -> Result<(), FormatError> {
        let (profile, items): Packed = ENVELOPE.decode(text)?;
        let (theirs, mut sets) = (Profile::decode(&profile)?, Vec::new());
        for (key, text) in &items {
            match key {
                _ if key.starts_with(REPLAY) => Replay::check(text)?,
                _ if key.starts_with(UNFINISHED) => drop(archive::decode_unfinished(text)?),
                _ => sets.push(shelf::decode(text)?),
            }
        }

        theirs.records().iter().for_each(|record| self.offer(record));
        self.update(&|profile| {
            profile.merge(&theirs);
            if profile.settings == Settings::default() {
                profile.settings = theirs.settings.clone();
            }
        });
        let mut all_fit = true;
        for set in sets {
            all_fit &= self.add_level_set(set.into()).is_ok();
        }
        for (key, text) in items.iter().filter(|(key, _)| self.store.get(key).is_none()) {
            let is_wanted = match key.strip_prefix(REPLAY) {
                Some(record) => theirs.best(record) == self.profile().best(record),
                None => key.starts_with(UNFINISHED),
            };
            all_fit &= !is_wanted || self.store.set(key, text).is_ok();
        }
        if !all_fit {
            self.report(Trouble::NotKept);
        }
        Ok(())
    }
}
