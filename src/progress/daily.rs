//! The daily challenges: their bests, tries, medals and streak.

use super::{Progress, Record, RecordKey, Tries};
use crate::engine::Day;
use crate::round::{Daily, RoundSummary};
use crate::route::Named;

impl Progress {
    /// The key of the best result in a challenge, at any pace or speed.
    pub fn best_in(&self, daily: Daily) -> Option<RecordKey> {
        let start = format!("daily/{}/{}?", daily.day, daily.game.name());
        let records =
            self.records.range(start.clone()..).take_while(|(key, _)| key.starts_with(&start));
        let rules = daily.config().mode_info().latest_rules;
        records
            .filter_map(|(key, record)| Some((RecordKey::parse(key)?, record.result)))
            .filter(|(key, _)| {
                key.rules == rules && daily.is_met_by(&key.options, Some(daily.seed()))
            })
            .max_by_key(|&(_, result)| result)
            .map(|(key, _)| key)
    }

    /// The number of bronze, silver and gold medals.
    pub fn medals(&self) -> [usize; 3] {
        [1, 2, 3].map(|rank| self.awards.under("daily/").filter(|&won| won == rank).count())
    }

    pub fn has_played_daily(&self, day: Day) -> bool {
        self.daily_days.contains(&day)
    }

    /// Days in a row with a daily challenge, up to today, or yesterday while today is still open.
    ///
    /// The first release counted days in UTC. Where the clock is ahead of that, its last day may
    /// have been the player's next, so the date after it breaks no streak.
    pub fn streak(&self, today: Day, is_ahead_of_utc: bool) -> usize {
        let excused =
            if is_ahead_of_utc { self.last_utc_day.map(|day| day.saturating_add(1)) } else { None };
        let goes_on =
            |&day: &Day| self.has_played_daily(day) || day == today || Some(day) == excused;
        (0..=today).rev().take_while(goes_on).filter(|&day| self.has_played_daily(day)).count()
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
