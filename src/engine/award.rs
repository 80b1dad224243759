//! Stars and medals.

use std::fmt;

use crate::route::{GameId, Named};

/// The highest rank: three stars, or gold.
pub const TOP_RANK: u32 = 3;

/// The ranks of a puzzle that has been solved, and that has been solved in the fewest moves.
pub const STAR_RANK: u32 = 1;
pub const CROWN_RANK: u32 = 2;

/// What an [`Award`] is earned for. As text it is a key of the profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// A stage of the Journey, counted from 0.
    Stage(usize),
    /// One of Snake's puzzles, counted from 0.
    Puzzle(usize),
    /// A level of Breakout: its set's id, and its number from 0.
    Level(u32, usize),
    /// A tier of Breakout's runs, counted from 1.
    Tier(u32),
    /// What unlocks the perk of this name.
    Perk(&'static str),
    /// A rung of Pong's ladder, counted from 1.
    Rung(usize),
    /// A game's challenge on a day.
    Daily(GameId, u32),
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stage(stage) => write!(f, "stage/{}", stage + 1),
            Self::Puzzle(number) => write!(f, "puzzle/{}", number + 1),
            Self::Level(set, level) => write!(f, "level/{set}/{}", level + 1),
            Self::Tier(tier) => write!(f, "tier/{tier}"),
            Self::Perk(name) => write!(f, "perk/{name}"),
            Self::Rung(rung) => write!(f, "rung/{rung}"),
            Self::Daily(game, day) => write!(f, "daily/{}/{day}", game.name()),
        }
    }
}

/// Stars or a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub feat: Feat,
    /// From 0, which is none, to [`TOP_RANK`].
    pub rank: u32,
}
