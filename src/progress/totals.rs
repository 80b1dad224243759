//! The rounds and the time of a lifetime, and the tries at the latest daily challenges.

use super::{Progress, Record, RecordKey, Tries};
use crate::round::{Daily, RoundSummary};
use crate::route::{GameId, Named};

/// What has been played of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub rounds: u32,
    pub seconds: u32,
}

impl Progress {
    pub fn totals(&self, game: GameId) -> Totals {
        let sum = |what| self.totals.under(&total_name(game, what)).fold(0, u32::saturating_add);
        Totals { rounds: sum("rounds"), seconds: sum("seconds") }
    }

    /// Each browser counts under its own id, so that a merge adds the totals of two devices, and
    /// counts nothing twice. The id of its first round serves as that.
    pub fn count_round(&mut self, game: GameId, round_id: u32, milliseconds: u32) {
        let browser = *self.browser_id.get_or_insert(round_id);
        for (what, more) in [("rounds", 1), ("seconds", milliseconds.saturating_add(500) / 1000)] {
            let name = format!("{}{browser}", total_name(game, what));
            self.totals.raise(&name, self.totals.get(&name).saturating_add(more));
        }
    }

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

fn total_name(game: GameId, what: &str) -> String {
    format!("{}/{what}/", game.name())
}
