//! Each serve has more balls.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::Run;

/// So that they do not all come back at once.
const STEPS_APART: u32 = 70;
const WIDEST_AIM: f64 = 0.6;

pub struct Twins;

impl PerkHooks for Twins {
    fn card(&self) -> Card {
        Card { family: Family::Swarm, numbers: [3, 4, 5, 6, 7, 8], goal: None }
    }

    /// Its count is the steps until the last ball is thrown.
    fn on_launch(&self, run: &mut Run, held: Held) {
        run.held_mut(held).count = (held.number - 1) * STEPS_APART;
    }

    fn on_step(&self, run: &mut Run, held: Held) {
        let Some(steps) = held.count.checked_sub(1) else { return };
        run.held_mut(held).count = steps;
        if steps.is_multiple_of(STEPS_APART) && run.has_room_for_a_ball() {
            let aim = run.random.spread() * WIDEST_AIM;
            run.add_ball(run.perched_ball(), aim);
            run.fire(held);
        }
    }
}
