//! The stars, the medal or the crown that a round is worth.

use crate::engine::{STAR_RANK, Uncounted};
use crate::games::AnyConfig;
use crate::games::pong::STAR_MARGINS;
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
    /// `None` unless the round is a stage, a puzzle, a rung or the day's challenge. Help leaves a
    /// puzzle its star, and any other round nothing.
    pub fn of(result: &RoundResult) -> Option<Self> {
        let round = &result.summary;
        let is_assisted = result.uncounted == Some(Uncounted::Assisted);
        let (prize, targets) = if result.uncounted == Some(Uncounted::TakenOver) {
            return None;
        } else if round.is_daily {
            (Prize::Medal, Daily::of(round.game, round.day).targets())
        } else {
            prize_of(&round.config()?)?
        };
        let rank = targets.rank(result.standing);
        match (is_assisted, prize) {
            (false, _) => Some(Self { prize, targets, rank }),
            (true, Prize::Crown) => Some(Self { prize, targets, rank: rank.min(STAR_RANK) }),
            (true, Prize::Stars | Prize::Medal) => None,
        }
    }
}

fn prize_of(config: &AnyConfig) -> Option<(Prize, Targets)> {
    match config {
        AnyConfig::Snake(config) => Some(match config.puzzle_number() {
            Some(number) => (Prize::Crown, Targets::Fewest(built_in::puzzle(number).crown?)),
            None => (Prize::Stars, Targets::Moves(journey::stage(config.stage()?).star_limits())),
        }),
        AnyConfig::Pong(config) => {
            config.rung().map(|_| (Prize::Stars, Targets::Margins(STAR_MARGINS)))
        }
        AnyConfig::Breakout(_) => None,
    }
}
