//! Keeps this tab's profile and the stored one the same, and lowers neither.
//!
//! The profile is stored twice, so that damage to one value costs nothing.

use std::rc::Rc;

use super::worth::Worth;
use super::{Profile, SaveData, StorageError, keys};
use crate::progress::Progress;

const BOTH_KEYS: [&str; 2] = [keys::PROFILE, keys::PROFILE_COPY];

impl SaveData {
    pub fn profile(&self) -> &Profile {
        &self.index.profile
    }

    pub fn progress(&self) -> &Progress {
        &self.index.profile.progress
    }

    pub fn update_progress<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.update_profile(|profile| change(&mut profile.progress))
    }

    pub fn update_profile<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        self.refresh_profile();
        let mut profile = self.profile().clone();
        let answer = change(&mut profile);
        if profile != *self.profile() {
            self.index.profile = Rc::new(profile);
            self.write_profile(&BOTH_KEYS);
        }
        answer
    }

    /// Takes in what another tab has saved. If that tab wrote over a better score of this one's,
    /// which happens when both write at once, the better one is written again.
    pub fn refresh_profile(&mut self) {
        match self.store.get(keys::PROFILE) {
            stored if stored == self.profile_text => {}
            Some(_) => self.load_profile(),
            // Storage has been cleared, which not every browser tells its open tabs.
            None => self.refresh_all(),
        }
    }

    pub(super) fn load_profile(&mut self) {
        let stored = BOTH_KEYS.map(|key| self.read_profile(key));
        let mut merged = stored.iter().flatten().next().unwrap_or(self.profile()).clone();
        for other in stored.iter().flatten().chain([self.profile()]) {
            merged.merge(other);
        }
        // The copy may be a moment behind, while another tab is between its two writes.
        let outdated: &[_] = match stored {
            [Some(profile), Some(_)] if profile == merged => &[],
            // Writing the profile too could undo what that tab saves next.
            [Some(profile), None] if profile == merged => &[keys::PROFILE_COPY],
            [None, _] if merged == Profile::default() => &[],
            _ => &BOTH_KEYS,
        };
        self.index.profile = Rc::new(merged);
        self.profile_text = self.store.get(keys::PROFILE);
        if !outdated.is_empty() {
            self.write_profile(outdated);
        }
    }

    fn read_profile(&mut self, key: &str) -> Option<Profile> {
        let profile = Profile::from_json(&self.store.get(key)?);
        if profile.is_none() {
            self.set_aside(&[key.into()]);
        }
        profile
    }

    fn write_profile(&mut self, keys: &[&str]) {
        let json = self.profile().to_json();
        let written = keys.iter().try_for_each(|key| self.write_value(key, &json, Worth::Own));
        self.profile_text = self.store.get(keys::PROFILE);
        self.has_unsaved_profile = written.is_err();
        if written.is_err() {
            self.report_once(StorageError::NotKept);
        }
    }
}
