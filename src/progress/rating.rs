//! The stars or the medal that a round is worth.

use crate::engine::Uncounted;
use crate::games::AnyConfig;
use crate::games::snake::journey;
use crate::round::{Daily, RoundResult, Targets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Stars,
    Medal,
}

/// How a result stands against its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub prize: Prize,
    pub targets: Targets,
    /// How many of them it meets.
    pub rank: u32,
}

impl Rating {
    /// `None` unless the round is a stage or the day's challenge, and for one that had help.
    pub fn of(result: &RoundResult) -> Option<Self> {
        let round = &result.summary;
        let (prize, targets) =
            if matches!(result.uncounted, Some(Uncounted::TakenOver | Uncounted::Assisted)) {
                return None;
            } else if round.is_daily {
                (Prize::Medal, Daily::of(round.game, round.day).targets())
            } else if let AnyConfig::Snake(config) = round.config()? {
                (Prize::Stars, Targets::Moves(journey::stage(config.stage()?).star_limits()))
            } else {
                return None;
            };
        Some(Self { prize, targets, rank: targets.rank(result.standing) })
    }
}
