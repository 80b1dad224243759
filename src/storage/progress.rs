//! What the profile says of stars, medals, streaks and lifetime totals.

use super::Profile;
use crate::engine::{Award, Feat, TOP_RANK};
use crate::games::snake::journey::STAGES;
use crate::route::{GameId, Named};

/// What has been played of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub rounds: u32,
    pub seconds: u32,
}

impl Profile {
    /// The stars or the medal that a feat has earned. 0 is none.
    pub fn rank(&self, feat: Feat) -> u32 {
        self.awards.get(&feat.to_string()).min(TOP_RANK)
    }

    pub fn grant(&mut self, award: Award) {
        self.awards.raise(&award.feat.to_string(), award.rank);
    }

    pub fn journey_stars(&self) -> u32 {
        (0..STAGES).map(|stage| self.rank(Feat::Stage(stage))).sum()
    }

    /// The last stage that is open, counted from 0. One that a link led to opens no other.
    pub fn furthest_stage(&self) -> usize {
        (0..STAGES).find(|&stage| self.rank(Feat::Stage(stage)) == 0).unwrap_or(STAGES - 1)
    }

    /// The number of bronze, silver and gold medals.
    pub fn medals(&self) -> [usize; 3] {
        [1, 2, 3].map(|rank| self.awards.under("daily/").filter(|&won| won == rank).count())
    }

    pub fn has_played_daily(&self, day: u32) -> bool {
        self.daily_days.contains(&day)
    }

    /// Days in a row with a daily challenge, up to today, or yesterday while today is still open.
    ///
    /// The first release counted days in UTC. Where the clock is ahead of that, its last day may
    /// have been the player's next, so the date after it breaks no streak.
    pub fn streak(&self, today: u32, is_ahead_of_utc: bool) -> usize {
        let excused =
            self.last_utc_day.filter(|_| is_ahead_of_utc).map(|day| day.saturating_add(1));
        let goes_on =
            |&day: &u32| self.has_played_daily(day) || day == today || Some(day) == excused;
        (0..=today).rev().take_while(goes_on).filter(|&day| self.has_played_daily(day)).count()
    }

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
}

fn total_name(game: GameId, what: &str) -> String {
    format!("{}/{what}/", game.name())
}
