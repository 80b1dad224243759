//! What a round must reach for each star or medal.

use crate::replay::RankedScore;

/// From the lowest rank to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    /// At least this score.
    Scores([u32; 3]),
    /// A win in at most this many moves. `u32::MAX` is any win.
    Moves([u32; 3]),
}

impl Targets {
    /// How many of them a result meets.
    pub fn rank(self, result: RankedScore) -> u32 {
        let moves = result.tiebreak.map(i32::unsigned_abs);
        let met = match self {
            Self::Scores(scores) => scores.map(|score| result.score >= score),
            Self::Moves(limits) => limits.map(|limit| moves.is_some_and(|moves| moves <= limit)),
        };
        met.into_iter().map(u32::from).sum()
    }
}
