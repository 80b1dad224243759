//! Where a round is set. It decides the look and the music, and no rule.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::day::Day;

/// The names are those of `[data-place]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Neon,
    Meadow,
    Marsh,
    Vaults,
    Mirrors,
    Night,
}

impl Place {
    /// In the order of the Journey.
    pub const WORLDS: [Self; 5] =
        [Self::Meadow, Self::Marsh, Self::Vaults, Self::Mirrors, Self::Night];

    /// That of a day's challenges.
    pub fn of_day(day: Day) -> Self {
        Self::WORLDS[day as usize % Self::WORLDS.len()]
    }
}
