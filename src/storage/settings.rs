//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Place, PlayerName};
use crate::input::Keymap;
use crate::text::Language;

pub const LOUDEST: u8 = 4;

/// What the settings screen sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` until it has been asked for. The player may leave it empty.
    pub name: Option<PlayerName>,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub high_contrast: bool,
    /// Of the effects, from 0 to [`LOUDEST`].
    pub volume: u8,
    /// From 0 to [`LOUDEST`].
    pub music: u8,
    /// Silences both, and keeps their levels for unmuting to return to.
    pub muted: bool,
    pub pad: bool,
    pub slow_ball: bool,
    /// Shows Snake's clock in rounds that have no goal too.
    pub clock: bool,
    /// 0 is the usual look.
    pub skin: usize,
    /// That of every free round. `None` leaves each mode its usual one.
    pub place: Option<Place>,
    pub keymap: Keymap,
    /// The settings of later releases.
    #[serde(flatten)]
    pub(super) unknown: BTreeMap<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            language: None,
            high_contrast: false,
            volume: 2,
            music: 2,
            muted: false,
            pad: false,
            slow_ball: false,
            clock: false,
            skin: 0,
            place: None,
            keymap: Keymap::default(),
            unknown: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn name(&self) -> PlayerName {
        self.name.clone().unwrap_or_default()
    }

    /// Takes a backup's settings if none has been changed here, and its name if there is none here.
    pub(super) fn adopt(&mut self, backup: &Self) {
        let own_name = self.name.take();
        if *self == Self::default() {
            *self = backup.clone();
        }
        self.name = match own_name {
            Some(name) if !name.is_empty() => Some(name),
            unnamed => backup.name.clone().or(unnamed),
        };
    }

    /// From 0 to [`LOUDEST`].
    pub fn loudness(&self) -> u8 {
        if self.muted { 0 } else { self.volume.min(LOUDEST) }
    }

    /// From 0 to [`LOUDEST`].
    pub fn music_loudness(&self) -> u8 {
        if self.muted { 0 } else { self.music.min(LOUDEST) }
    }

    pub fn set_loudness(&mut self, loudness: u8) {
        self.set_levels(loudness, self.music_loudness());
    }

    pub fn set_music_loudness(&mut self, loudness: u8) {
        self.set_levels(self.loudness(), loudness);
    }

    fn set_levels(&mut self, effects: u8, music: u8) {
        self.muted = effects == 0 && music == 0;
        if !self.muted {
            (self.volume, self.music) = (effects, music);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_and_music_are_set_apart_and_unmuting_is_never_silent() {
        let mut settings = Settings::default();
        let heard = |settings: &Settings| (settings.loudness(), settings.music_loudness());
        settings.set_loudness(0);
        assert_eq!(heard(&settings), (0, 2));
        settings.set_music_loudness(0);
        assert!(settings.muted);
        settings.muted = false;
        assert_eq!(heard(&settings), (0, 2));
        settings.muted = true;
        settings.set_loudness(3);
        assert_eq!(heard(&settings), (3, 0));
    }
}
