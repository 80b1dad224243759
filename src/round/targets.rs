//! What a round must reach for each star or medal.

use crate::engine::{CROWN_RANK, Standing, TOP_RANK, Tiebreak};

/// From the lowest rank to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Targets {
    /// At least this score.
    Scores([u32; 3]),
    /// A win in at most this many moves. `u32::MAX` is any win.
    Moves([u32; 3]),
    /// A win by at least this many points.
    Margins([u32; 3]),
    /// Any win, and then one in this many moves.
    Fewest(u32),
}

impl Targets {
    pub fn top_rank(self) -> u32 {
        match self {
            Self::Scores(_) | Self::Moves(_) | Self::Margins(_) => TOP_RANK,
            Self::Fewest(_) => CROWN_RANK,
        }
    }

    /// How many of them a standing meets.
    pub fn rank(self, standing: Standing) -> u32 {
        let is_within = |&limit: &u32| matches!(standing.tiebreak, Some(Tiebreak::Moves(moves)) if moves <= limit);
        let met = match self {
            Self::Scores(scores) => scores.iter().filter(|&&score| standing.score >= score).count(),
            Self::Moves(limits) => limits.into_iter().filter(is_within).count(),
            Self::Margins(margins) => {
                let is_reached = |&least: &u32| matches!(standing.tiebreak, Some(Tiebreak::Margin(margin)) if margin >= least as i32);
                margins.into_iter().filter(is_reached).count()
            }
            Self::Fewest(fewest) => [u32::MAX, fewest].into_iter().filter(is_within).count(),
        };
        met as u32
    }
}
