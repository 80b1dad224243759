//! The multiplier lasts until a flight hits nothing, and climbs higher.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, Stats};

pub struct Streak;

impl PerkHooks for Streak {
    fn card(&self) -> Card {
        Card { family: Family::Gamble, numbers: [12, 16, 20, 24, 28, 32], goal: None }
    }

    fn change_stats(&self, run: &Run, held: Held, stats: &mut Stats) {
        stats.top_multiplier = held.number;
        stats.keeps_multiplier = run.flight_hits > 0;
    }

    fn on_return(&self, run: &mut Run, held: Held, _: usize) {
        if run.stats.keeps_multiplier && run.multiplier > 1 {
            run.fire(held);
        }
    }
}
