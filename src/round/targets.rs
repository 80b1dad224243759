//! What a round must reach for each star or medal.

use crate::engine::{Standing, Tiebreak};

/// From the lowest rank to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    /// At least this score.
    Scores([u32; 3]),
    /// A win in at most this many moves. `u32::MAX` is any win.
    Moves([u32; 3]),
}

impl Targets {
    /// How many of them a standing meets.
    pub fn rank(self, standing: Standing) -> u32 {
        let met = match self {
            Self::Scores(scores) => scores.map(|score| standing.score >= score),
            Self::Moves(limits) => limits.map(
                |limit| matches!(standing.tiebreak, Some(Tiebreak::Moves(moves)) if moves <= limit),
            ),
        };
        met.into_iter().map(u32::from).sum()
    }
}
