//! Who has the players' seats, in the one word that a stored round keeps.

use serde::{Deserialize, Serialize};

use crate::engine::Uncounted;

/// The order of the variants is a saved format.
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

    pub(super) fn after_restart(self) -> Self {
        if self == Self::TakenOver { Self::Player } else { self }
    }

    pub fn uncounted(self) -> Option<Uncounted> {
        match self {
            Self::Player => None,
            Self::TakenOver => Some(Uncounted::TakenOver),
            Self::Bot | Self::Replay => Some(Uncounted::Watched),
        }
    }
}
