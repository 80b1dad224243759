//! A ball goes on through the first bricks that it breaks in a flight.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::games::breakout::run::{Run, RunBall};

pub struct Plough;

impl PerkHooks for Plough {
    fn card(&self) -> Card {
        Card { family: Family::Heavy, numbers: [1, 2, 3, 4, 5, 6], goal: None }
    }

    fn lets_through(&self, held: Held, ball: &RunBall) -> bool {
        ball.passes < held.number
    }

    fn on_contact(&self, run: &mut Run, held: Held, contact: Contact) {
        if contact.has_gone_through {
            run.fire(held);
        }
    }
}
