//! A lost ball shoots darts.

use glam::DVec2;

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run};

pub struct Farewell;

impl PerkHooks for Farewell {
    fn card(&self) -> Card {
        Card {
            family: Family::Swarm,
            numbers: [3, 4, 5, 6, 7, 8],
            goal: Some(Goal(Mark::BallsAtOnce, 8)),
        }
    }

    fn on_lost_ball(&self, run: &mut Run, held: Held, at: DVec2) {
        run.shoot_darts(held.number, at.x);
        run.fire(held);
    }
}
