//! The level sets that the player has opened, each under a key of its own.

use std::rc::Rc;

use super::{SaveData, StoreFull, keys};
use crate::codec::{Envelope, FormatError, deflate, inflate};
use crate::games::breakout::levels::{LARGEST_FILE, LevelSet};

const ENVELOPE: Envelope = Envelope { tag: "set", version: 1, limit: 2 * LARGEST_FILE };
/// Characters that a set must leave free, so that the records always have room to grow.
const RESERVE: usize = 100_000;
const RESERVE_KEY: &str = "tricade.reserve";

pub(super) fn key(id: u32) -> String {
    format!("{}{id}", keys::LEVEL_SET)
}

pub(super) fn encode(set: &LevelSet) -> String {
    ENVELOPE.encode(&deflate(&set.to_bytes()))
}

fn decode(text: &str) -> Result<LevelSet, FormatError> {
    LevelSet::from_bytes(&inflate(&ENVELOPE.decode::<Vec<u8>>(text)?, 2 * LARGEST_FILE)?)
}

impl SaveData {
    /// On an error the set still plays, for this visit.
    pub fn add_level_set(&mut self, set: Rc<LevelSet>) -> Result<(), StoreFull> {
        let set = self.fuller_copy(set);
        let key = key(set.id);
        let text = encode(&set);
        self.unlist_level_set(set.id);
        self.index.level_sets.push(set);
        if self.store.get(&key).as_ref() == Some(&text) {
            return Ok(());
        }
        let stored = self
            .store
            .set(RESERVE_KEY, &" ".repeat(RESERVE))
            .and_then(|()| self.store.set(&key, &text));
        self.store.remove(RESERVE_KEY);
        stored
    }

    /// The first release stored a set without the symbols that it did not know, under the same id.
    /// The whole set replaces such a copy, unless a round that is still going on would change.
    fn fuller_copy(&self, set: Rc<LevelSet>) -> Rc<LevelSet> {
        let is_in_play = self.index.unfinished.iter().any(|round| {
            round.summary.rules > 1 && round.summary.level.is_some_and(|level| level.set == set.id)
        });
        match self.index.level_set(set.id) {
            Some(stored)
                if stored.levels != set.levels && (is_in_play || set.is_first_release_copy()) =>
            {
                stored.clone()
            }
            _ => set,
        }
    }

    /// Its unfinished rounds go with it. Its records stay, with its name and their replays.
    pub fn remove_level_set(&mut self, set: &LevelSet) {
        for round in self.index.unfinished.clone() {
            if round.summary.level.is_some_and(|reached| reached.set == set.id) {
                self.give_up(&round);
            }
        }
        self.unlist_level_set(set.id);
        self.store.remove(&key(set.id));
        self.update_profile(|profile| profile.name_level_set(set.id, &set.name));
    }

    pub(super) fn index_level_set(&mut self, id: u32) {
        self.unlist_level_set(id);
        if let Some(set) = self.read(&key(id), decode).filter(|set| set.id == id) {
            self.index.level_sets.push(Rc::new(set));
        }
    }

    fn unlist_level_set(&mut self, id: u32) {
        self.index.level_sets.retain(|set| set.id != id);
    }
}
