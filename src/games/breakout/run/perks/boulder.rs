//! A lone ball is bigger, and hits harder.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, Stats};

/// Units of radius, and one more for each level.
const GROWTH: f64 = 1.0;

pub struct Boulder;

impl PerkHooks for Boulder {
    fn card(&self) -> Card {
        Card { family: Family::Heavy, numbers: [2, 3, 4, 5, 6, 7], goal: None }
    }

    fn change_stats(&self, run: &Run, held: Held, stats: &mut Stats) {
        if run.balls.len() == 1 {
            stats.damage += held.number as u8 - 1;
            stats.ball_radius += GROWTH + held.level as f64;
        }
    }

    fn on_contact(&self, run: &mut Run, held: Held, _: Contact) {
        if run.balls.len() == 1 {
            run.fire(held);
        }
    }
}
