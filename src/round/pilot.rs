//! Where a round's inputs come from.

const SPEEDS: [u32; 6] = [1, 2, 5, 10, 30, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pilot {
    Player,
    Bot,
    /// The player, who has taken over from the computer.
    Relief,
}

impl Pilot {
    pub fn is_watched(self) -> bool {
        self == Self::Bot
    }

    pub(super) fn on_restart(self) -> Self {
        if self == Self::Relief { Self::Bot } else { self }
    }

    pub(super) fn faster(speed: u32) -> u32 {
        SPEEDS.into_iter().find(|&next| next > speed).unwrap_or(speed)
    }

    pub(super) fn slower(speed: u32) -> u32 {
        SPEEDS.into_iter().rfind(|&next| next < speed).unwrap_or(speed)
    }
}
