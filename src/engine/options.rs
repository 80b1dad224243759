//! A game's options, and what every mode says of itself.

use super::Measure;
use crate::codec::FormatError;
use crate::route::{Query, Reader, ReplayMode};

/// A game's options as typed values. Reading validates, so every config can be played.
pub trait Options: Clone + PartialEq {
    fn read(link: &mut Reader) -> Self;
    /// The one spelling of these options in a link, which also names their record.
    fn query(&self) -> Query;
    fn mode_info(&self) -> ModeInfo;

    /// What a first visit selects. A link that names no mode still means the one that it always has.
    fn for_newcomer() -> Self;

    /// The part that is offered again when its mode is next chosen. `None` for a level from a link.
    fn remembered(&self) -> Option<Self>;

    /// With what the player needs in every mode taken from the options that were chosen `before`.
    #[must_use]
    fn following(self, _before: &Self) -> Self {
        self
    }

    /// Without what the Settings screen or the player's unlocks decide.
    #[must_use]
    fn without_settings(&self) -> Self {
        self.with_slow_ball(false).without_unlocks()
    }

    /// For an address, where the unlocks of the day would keep out all later ones.
    #[must_use]
    fn without_unlocks(&self) -> Self {
        self.clone()
    }

    #[must_use]
    fn with_slow_ball(&self, _is_slow: bool) -> Self {
        self.clone()
    }

    /// With what [`Self::without_settings`] leaves out taken from `other`.
    #[must_use]
    fn with_settings_of(&self, _other: &Self) -> Self {
        self.clone()
    }

    /// Takes in a replay's attachment, unless it does not fit these options.
    fn attach(&mut self, _attachment: &[u8], _mode: ReplayMode) -> Result<(), FormatError> {
        Ok(())
    }
}

/// What the code outside a game needs to know of a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeInfo {
    /// The value of `mode` in a link.
    pub name: &'static str,
    /// The name of the mode under whose card a title offers it.
    pub card: &'static str,
    /// It is reached by a link or from another screen, and a title does not open on it again.
    pub is_for_one_occasion: bool,
    pub measure: Measure,
    /// The newest version of its rules. docs/formats.md says how that may change.
    pub latest_rules: u32,
    /// `None` if its rounds count.
    pub uncounted: Option<Uncounted>,
    /// Whether a raced replay runs beside the player.
    pub has_ghost: bool,
    /// Whether a lost round can be taken back a few steps.
    pub can_rewind: bool,
    /// Its steps can be undone, and a solver gives hints.
    pub is_puzzle: bool,
}

impl ModeInfo {
    pub fn new(name: &'static str, measure: Measure) -> Self {
        Self {
            name,
            card: name,
            is_for_one_occasion: false,
            measure,
            latest_rules: 1,
            uncounted: None,
            has_ghost: false,
            can_rewind: false,
            is_puzzle: false,
        }
    }

    pub fn has_several_players(self) -> bool {
        self.uncounted == Some(Uncounted::SeveralPlayers)
    }
}

/// Why a round sets no record and earns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    Watched,
    /// The computer played the start of it.
    TakenOver,
    Practice,
    /// It has been rewound, or has a hint.
    Assisted,
    SeveralPlayers,
    /// It is a race on a replay's levels, and the rest of their set is not on this device.
    PartOfASet,
}
