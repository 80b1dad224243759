//! The paddle is wider for every ball in play.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, Stats};

pub struct Wings;

impl PerkHooks for Wings {
    fn card(&self) -> Card {
        Card { family: Family::Swarm, numbers: [6, 10, 14, 17, 20, 23], goal: None }
    }

    fn change_stats(&self, run: &Run, held: Held, stats: &mut Stats) {
        stats.paddle_width *= 1.0 + f64::from(held.number) / 100.0 * run.balls.len() as f64;
    }

    /// Its count is the number of balls a step ago.
    fn on_step(&self, run: &mut Run, held: Held) {
        let balls = run.balls.len() as u32;
        if balls > held.count {
            run.fire(held);
        }
        run.held_mut(held).count = balls;
    }
}
