//! Keeps the profile in a store that may be blocked, full, damaged or shared with other tabs.

use std::rc::Rc;

use super::{MemoryStore, Profile, Store, StoreFull};
use crate::codec::FormatError;
use crate::games::breakout::levels::LevelSet;

const PROFILE: &str = "tricade.profile";
const DAMAGED: &str = "tricade.damaged.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotKept,
    Damaged,
    Newer,
}

pub struct Vault {
    pub(super) store: Box<dyn Store>,
    pub(super) sets: Vec<Rc<LevelSet>>,
    profile: Rc<Profile>,
    /// The stored text that `profile` already includes.
    seen: Option<String>,
    troubles: Vec<Trouble>,
    troubles_told: usize,
}

impl Vault {
    /// `store` is `None` where storage is blocked.
    pub fn open(store: Option<Box<dyn Store>>) -> Self {
        let mut vault = Self {
            troubles: store.is_none().then_some(Trouble::NotKept).into_iter().collect(),
            store: store.unwrap_or_else(|| Box::new(MemoryStore::default())),
            sets: Vec::new(),
            profile: Rc::default(),
            seen: None,
            troubles_told: 0,
        };
        vault.refresh();
        vault
    }

    pub fn profile(&self) -> &Rc<Profile> {
        &self.profile
    }

    /// Gives each kind of trouble once.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        let trouble = self.troubles.get(self.troubles_told).copied()?;
        self.troubles_told += 1;
        Some(trouble)
    }

    /// Takes in what another tab has saved.
    pub fn refresh(&mut self) {
        let Some(text) = self.store.get(PROFILE) else { return };
        if self.seen.as_ref() == Some(&text) {
            return;
        }
        let stored = Profile::decode(&text);
        self.seen = Some(text.clone());
        match stored {
            Ok(mut stored) => {
                stored.merge(&self.profile);
                self.profile = Rc::new(stored);
            }
            Err(FormatError::Newer) => self.leave_store(Trouble::Newer),
            Err(_) if self.set_aside(PROFILE, &text).is_ok() => self.write(),
            Err(_) => self.leave_store(Trouble::NotKept),
        }
    }

    pub fn update(&mut self, change: &dyn Fn(&mut Profile)) {
        self.refresh();
        let mut profile = Profile::clone(&self.profile);
        change(&mut profile);
        if profile != *self.profile {
            self.profile = Rc::new(profile);
            self.write();
        }
    }

    fn write(&mut self) {
        let text = self.profile.encode();
        match self.put(PROFILE, &text) {
            Ok(()) => self.seen = Some(text),
            Err(_) => self.report(Trouble::NotKept),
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

    fn set_aside(&mut self, from: &str, damaged: &str) -> Result<(), StoreFull> {
        let mut keys = (1_u32..).map(|number| format!("{DAMAGED}{number}"));
        let key = keys.find(|key| self.store.get(key).is_none()).unwrap_or_default();
        self.put(&key, damaged)?;
        self.store.remove(from);
        self.report(Trouble::Damaged);
        Ok(())
    }

    /// Plays on in memory, so that what the store holds stays intact.
    fn leave_store(&mut self, trouble: Trouble) {
        self.store = Box::new(MemoryStore::default());
        self.report(trouble);
    }

    pub(super) fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
