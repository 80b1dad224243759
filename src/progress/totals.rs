//! The rounds and the time of a lifetime.

use super::Progress;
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
}

fn total_name(game: GameId, what: &str) -> String {
    format!("{}/{what}/", game.name())
}
