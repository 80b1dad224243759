//! A ball goes on through the first bricks that it breaks in a flight.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::games::breakout::run::Run;

pub struct Plough;

impl PerkHooks for Plough {
    fn card(&self) -> Card {
        Card { family: Family::Heavy, numbers: [1, 2, 3, 4, 5, 6], goal: None }
    }

    fn on_contact(&self, run: &mut Run, held: Held, contact: Contact) {
        let flying = &mut run.balls[contact.ball];
        if contact.is_broken && flying.breaks <= held.number {
            flying.ball.heading = contact.heading;
            run.fire(held);
        }
    }
}
