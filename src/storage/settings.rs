//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Place;
use crate::input::Keymap;
use crate::text::Language;

pub const LOUDEST: u8 = 4;

/// What the settings screen sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub high_contrast: bool,
    /// From 1 to [`LOUDEST`]. Muting keeps it, for unmuting to return to.
    pub volume: u8,
    /// From 0 to [`LOUDEST`].
    pub music: u8,
    /// Silences the music too.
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
    /// From 0 to [`LOUDEST`].
    pub fn loudness(&self) -> u8 {
        if self.muted { 0 } else { self.volume.min(LOUDEST) }
    }

    /// From 0 to [`LOUDEST`].
    pub fn music_loudness(&self) -> u8 {
        if self.muted { 0 } else { self.music.min(LOUDEST) }
    }

    pub fn set_music_loudness(&mut self, loudness: u8) {
        if loudness > 0 || !self.muted {
            (self.music, self.muted) = (loudness, false);
        }
    }

    pub fn set_loudness(&mut self, loudness: u8) {
        self.muted = loudness == 0;
        if !self.muted {
            self.volume = loudness;
        }
    }
}
