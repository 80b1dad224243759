//! After a return from the paddle's middle, the ball's first hit goes on to the bricks above.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::engine::Cue;
use crate::games::breakout::run::state::Hit;
use crate::games::breakout::run::{Goal, Mark, Run};

const STEPS_APART: u32 = 5;

pub struct Bullseye;

impl PerkHooks for Bullseye {
    fn card(&self) -> Card {
        Card {
            family: Family::Heavy,
            numbers: [2, 3, 4, 5, 6, 7],
            goal: Some(Goal(Mark::WallsCleared, 4)),
        }
    }

    fn on_contact(&self, run: &mut Run, held: Held, contact: Contact) {
        let flying = run.balls[contact.ball];
        if flying.hits != 1 || !flying.is_from_middle() {
            return;
        }
        let columns = run.wall.layout.columns;
        let above = run
            .targets()
            .rev()
            .filter(|&cell| cell < contact.cell && cell % columns == contact.cell % columns);
        let above = Vec::from_iter(above.take(held.number as usize));
        for (cell, place) in above.into_iter().zip(1..) {
            let hit = Hit { cell, damage: run.stats.damage, by: Some(held.perk) };
            run.hit_later(hit, place * STEPS_APART);
        }
        run.cue(Cue::Zap, run.wall.centre(contact.cell));
        run.fire(held);
    }
}
