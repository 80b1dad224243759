//! The level sets that the player has opened, each under a key of its own.

use std::rc::Rc;

use super::worth::Worth;
use super::{SaveData, StoreFull, keys};
use crate::codec::{Envelope, FormatError, deflate, inflate};
use crate::games::breakout::levels::{LARGEST_FILE, LevelSet};

const ENVELOPE: Envelope = Envelope { tag: "set", version: 1, limit: 2 * LARGEST_FILE };
/// Characters that a set must leave free, so that the records always have room to grow.
const RESERVE: usize = 100_000;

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
    /// Gives the set of a file the id that its records have on this device, and notes it in the profile.
    ///
    /// That is the checksum of its levels. But a file that was played under its
    /// [first id](LevelSet::first_id) keeps that, and no two sets share an id.
    pub fn identify_level_set(&mut self, set: LevelSet) -> Rc<LevelSet> {
        let (index, checksum) = (&self.index, set.id.to_string());
        let known = &index.profile.level_set_ids;
        let is_free =
            |id| index.level_set(id).is_none() && !known.values().any(|&taken| taken == id);
        let is_its_own =
            |&id: &u32| index.level_set(id).is_none_or(|stored| stored.levels == set.levels);

        let stored = index.level_sets.iter().find(|stored| stored.levels == set.levels);
        let id_while_stored = stored.map(|stored| stored.id);
        let id_before_removal = known.get(&checksum).copied().filter(is_its_own);
        let id_in_a_first_release =
            Some(set.first_id()).filter(|&id| is_free(id) && index.level_set_name(id).is_some());
        let first_free_id = || (set.id..=u32::MAX).chain(1..).find(|&id| is_free(id));
        let id = id_while_stored
            .or(id_before_removal)
            .or(id_in_a_first_release)
            .or_else(first_free_id)
            .unwrap_or(set.id);
        self.update_profile(|profile| profile.level_set_ids.insert(checksum, id));
        Rc::new(LevelSet { id, ..set })
    }

    /// Stores a set under its id. On an error it still plays, for this visit.
    pub fn add_level_set(&mut self, set: Rc<LevelSet>) -> Result<(), StoreFull> {
        let key = key(set.id);
        let text = encode(&set);
        self.unlist_level_set(set.id);
        self.index.level_sets.push(set);
        if self.store.get(&key).as_ref() == Some(&text) {
            return Ok(());
        }
        let reserve = " ".repeat(RESERVE);
        self.write(&key, Worth::Own, |store| {
            let stored = store.set(keys::RESERVE, &reserve).and_then(|()| store.set(&key, &text));
            store.remove(keys::RESERVE);
            stored
        })
    }

    /// Its unfinished rounds go with it. Its records stay, with its name and their replays.
    pub fn remove_level_set(&mut self, set: &LevelSet) {
        for round in self.index.unfinished.clone() {
            if round.summary.level.is_some_and(|reached| reached.set == set.id) {
                self.retire_round(&round);
            }
        }
        self.unlist_level_set(set.id);
        self.store.remove(&key(set.id));
        self.update_profile(|profile| profile.name_level_set(set.id, &set.name));
    }

    pub(super) fn index_level_set(&mut self, id: u32) {
        self.unlist_level_set(id);
        if let Some(set) = self.read(&key(id), decode) {
            self.index.level_sets.push(Rc::new(LevelSet { id, ..set }));
        }
    }

    fn unlist_level_set(&mut self, id: u32) {
        self.index.level_sets.retain(|set| set.id != id);
    }
}
