//! The phases of a round.

use strum::IntoStaticStr;

/// The names are those of `[data-phase]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Countdown,
    Playing,
    Paused,
    Over,
}

impl Phase {
    /// Whether the game is running and takes gestures.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}
