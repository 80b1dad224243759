//! A lone ball falls more slowly, and its landing is marked.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, Stats};

pub struct Parachute;

impl PerkHooks for Parachute {
    fn card(&self) -> Card {
        Card { family: Family::Heavy, numbers: [5, 8, 10, 12, 14, 16], goal: None }
    }

    fn change_stats(&self, run: &Run, held: Held, stats: &mut Stats) {
        if run.balls.len() == 1 {
            stats.fall_speed *= 1.0 - f64::from(held.number) / 100.0;
            stats.shows_landing = true;
        }
    }

    fn on_return(&self, run: &mut Run, held: Held, _: usize) {
        if run.balls.len() == 1 {
            run.fire(held);
        }
    }
}
