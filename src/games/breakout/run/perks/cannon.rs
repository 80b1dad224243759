//! The paddle is narrower, and shoots while the multiplier is high.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, Stats};
use crate::games::court::STEPS_PER_SECOND;

const WIDTH: f64 = 0.95;
const LEAST_MULTIPLIER: u32 = 3;

pub struct Cannon;

impl PerkHooks for Cannon {
    fn card(&self) -> Card {
        Card { family: Family::Gamble, numbers: [2, 3, 4, 5, 6, 7], goal: None }
    }

    fn change_stats(&self, _: &Run, _: Held, stats: &mut Stats) {
        stats.paddle_width *= WIDTH;
    }

    /// Its count is the steps until it can shoot again.
    fn on_step(&self, run: &mut Run, held: Held) {
        if held.count > 0 {
            run.held_mut(held).count -= 1;
        } else if run.multiplier >= LEAST_MULTIPLIER {
            run.held_mut(held).count = STEPS_PER_SECOND / held.number;
            run.shoot_darts(1, run.paddle.centre.x);
            run.fire(held);
        }
    }
}
