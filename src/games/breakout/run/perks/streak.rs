//! Some of the multiplier outlasts the paddle, until a flight hits nothing.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, Stats};

pub struct Streak;

impl PerkHooks for Streak {
    fn card(&self) -> Card {
        Card { family: Family::Gamble, numbers: [4, 6, 7, 8, 9, 10], goal: None }
    }

    fn change_stats(&self, _: &Run, held: Held, stats: &mut Stats) {
        stats.kept_multiplier = held.number;
    }

    fn on_return(&self, run: &mut Run, held: Held, _: usize) {
        if run.multiplier > 1 {
            run.fire(held);
        }
    }
}
