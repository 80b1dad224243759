//! How often a game's latest daily challenge has been tried.

use serde::{Deserialize, Serialize};

use super::{Progress, Record, RecordKey};
use crate::engine::Day;
use crate::round::{Daily, RoundSummary};
use crate::route::Named;

/// Of two, the greater is the later, and is the one that a merge keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tries {
    pub(super) day: Day,
    pub count: u32,
    /// The try that holds the day's best result, counted from 1.
    pub best: Option<u32>,
}

impl Progress {
    /// To be called once for each round, when it has ended or has been given up.
    pub fn count_try(&mut self, round: &RoundSummary) {
        let Some(key) = RecordKey::daily_of(round) else { return };
        let daily = Daily::of(round.game, round.day);
        let before = self.tries(daily).unwrap_or_default();
        let count = before.count.saturating_add(1);
        let is_best = self.records().get(&key.to_string()) == Some(&Record::of(round))
            && self.best_in(daily) == Some(key);
        let best = if is_best { Some(count) } else { before.best };
        self.offer_tries(round.game.name(), Tries { day: round.day, count, best });
    }

    /// `None` for a challenge that has not been tried, or that a later day's has replaced.
    pub fn tries(&self, daily: Daily) -> Option<Tries> {
        self.tries.get(daily.game.name()).filter(|tries| tries.day == daily.day).copied()
    }
}
