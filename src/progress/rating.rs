//! The stars or the medal that a round is worth.

use crate::engine::Uncounted;
use crate::games::{AnyConfig, snake};
use crate::round::{Challenge, RoundResult, Targets};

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
    /// `None` for a round that has no targets, and for one that two have played in turn.
    pub fn of(result: &RoundResult) -> Option<Self> {
        let round = &result.summary;
        let (prize, targets) = if result.uncounted == Some(Uncounted::TakenOver) {
            return None;
        } else if round.is_daily {
            (Prize::Medal, Challenge::of(round.game, round.day).targets())
        } else if let AnyConfig::Snake(snake::Config { mode: snake::Mode::Level(source), .. }) =
            round.config()?
        {
            let level = source.level();
            (Prize::Stars, level.par.map(|_| Targets::Moves(level.star_limits()))?)
        } else {
            return None;
        };
        Some(Self { prize, targets, rank: targets.rank(result.standing) })
    }
}
