//! The level sets that the player has opened, each under a key of its own.

use std::rc::Rc;

use super::{SaveData, StoreFull};
use crate::codec::{Envelope, FormatError};
use crate::codec::{deflate, inflate};
use crate::games::breakout::levels::{LARGEST_FILE, LevelSet};

const PREFIX: &str = "tricade.set.";
const ENVELOPE: Envelope = Envelope { tag: "set", version: 1, limit: 2 * LARGEST_FILE };
/// Characters that a set must leave free, so that the records always have room to grow.
const RESERVE: usize = 100_000;
const RESERVE_KEY: &str = "tricade.reserve";

pub(super) fn key(id: u32) -> String {
    format!("{PREFIX}{id}")
}

pub(super) fn encode(set: &LevelSet) -> String {
    ENVELOPE.encode(&deflate(&set.to_bytes()))
}

pub(super) fn decode(text: &str) -> Result<LevelSet, FormatError> {
    LevelSet::from_bytes(&inflate(&ENVELOPE.decode::<Vec<u8>>(text)?, 2 * LARGEST_FILE)?)
}

impl SaveData {
    /// The stored sets, and those of this visit that did not fit.
    pub fn level_sets(&mut self) -> Vec<Rc<LevelSet>> {
        for stored in self.store.keys(PREFIX) {
            if !self.level_sets.iter().any(|set| key(set.id) == stored) {
                let set = self.read(&stored, decode).filter(|set| key(set.id) == stored);
                self.level_sets.extend(set.map(Rc::new));
            }
        }
        self.level_sets.clone()
    }

    /// On an error the set still plays, for this visit.
    pub fn add_level_set(&mut self, set: Rc<LevelSet>) -> Result<(), StoreFull> {
        let key = key(set.id);
        let text = encode(&set);
        self.level_sets.retain(|other| other.id != set.id);
        self.level_sets.push(set);
        let stored = self
            .store
            .set(RESERVE_KEY, &" ".repeat(RESERVE))
            .and_then(|()| self.store.set(&key, &text));
        self.store.remove(RESERVE_KEY);
        stored
    }

    pub fn remove_level_set(&mut self, id: u32) {
        self.level_sets.retain(|set| set.id != id);
        self.store.remove(&key(id));
    }
}
