//! Every so many hits on bricks, the ball becomes two.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::games::breakout::run::Run;

const WIDEST_AIM: f64 = 0.7;

pub struct Hatch;

impl PerkHooks for Hatch {
    fn card(&self) -> Card {
        Card { family: Family::Swarm, numbers: [10, 7, 5, 4, 3, 2], goal: None }
    }

    fn on_contact(&self, run: &mut Run, held: Held, contact: Contact) {
        if run.has_room_for_a_ball() && run.counts_up(held) {
            let parent = run.balls[contact.ball];
            let aim = run.random.spread() * WIDEST_AIM;
            run.add_ball(parent, aim);
        }
    }
}
