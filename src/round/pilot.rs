//! Where a round's inputs come from.

use serde::{Deserialize, Serialize};

const SPEEDS: [u32; 6] = [1, 2, 5, 10, 30, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pilot {
    Player,
    Bot,
    /// The player, who has taken over from the computer.
    TakenOver,
    Replay,
}

impl Pilot {
    pub fn is_watched(self) -> bool {
        matches!(self, Self::Bot | Self::Replay)
    }

    pub(super) fn on_restart(self) -> Self {
        if self == Self::TakenOver { Self::Bot } else { self }
    }

    pub(super) fn faster(speed: u32) -> u32 {
        SPEEDS.into_iter().find(|&next| next > speed).unwrap_or(speed)
    }

    pub(super) fn slower(speed: u32) -> u32 {
        SPEEDS.into_iter().rfind(|&next| next < speed).unwrap_or(speed)
    }
}
