//! The stars, the medal or the crown that a round is worth.

use crate::engine::{CROWN_RANK, STAR_RANK, Uncounted};
use crate::games::AnyConfig;
use crate::games::snake::journey;
use crate::games::snake::puzzle::built_in;
use crate::round::{Daily, RoundResult, Targets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Stars,
    Medal,
    /// A puzzle's star, and then its crown.
    Crown,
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
    /// `None` unless the round is a stage, a puzzle or the day's challenge. Help leaves a puzzle its
    /// star, and any other round nothing.
    pub fn of(result: &RoundResult) -> Option<Self> {
        let round = &result.summary;
        if let Some(AnyConfig::Snake(config)) = round.config()
            && let Some(number) = config.puzzle_number()
            && result.uncounted != Some(Uncounted::TakenOver)
        {
            let targets = Targets::Fewest(built_in::puzzle(number).crown?);
            let highest =
                if result.uncounted == Some(Uncounted::Assisted) { STAR_RANK } else { CROWN_RANK };
            let rank = targets.rank(result.standing).min(highest);
            return Some(Self { prize: Prize::Crown, targets, rank });
        }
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
