//! A brick that outlasts a hit catches fire, and burns down.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::Brick;
use crate::games::breakout::run::state::Hit;
use crate::games::breakout::run::{Goal, Mark, Run};
use crate::games::court::STEPS_PER_SECOND;

pub struct Ember;

impl PerkHooks for Ember {
    fn card(&self) -> Card {
        Card {
            family: Family::Chain,
            numbers: [6, 5, 4, 3, 2, 1],
            goal: Some(Goal(Mark::BricksInAFlight, 15)),
        }
    }

    fn on_crack(&self, run: &mut Run, held: Held, hit: Hit) {
        let Some(brick) = run.wall.cells()[hit.cell] else { return };
        let by = Some(held.perk);
        if !brick.is_burning || hit.by == by {
            run.wall.set(hit.cell, Some(Brick { is_burning: true, ..brick }));
            run.hit_later(Hit { cell: hit.cell, damage: 1, by }, held.number * STEPS_PER_SECOND);
            run.fire(held);
        }
    }
}
