//! A broken brick may knock the bricks of its colour on either side.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::Brick;
use crate::games::breakout::run::state::Hit;
use crate::games::breakout::run::{Goal, Mark, Run};

/// Steps.
const DELAY: u32 = 9;

pub struct Domino;

impl PerkHooks for Domino {
    fn card(&self) -> Card {
        Card {
            family: Family::Chain,
            numbers: [45, 62, 75, 85, 93, 100],
            goal: Some(Goal(Mark::BricksInAFlight, 30)),
        }
    }

    fn on_break(&self, run: &mut Run, held: Held, hit: Hit, brick: Brick) {
        let row = |cell| cell / run.wall.layout.columns;
        let is_next = |&cell: &usize| {
            row(cell) == row(hit.cell)
                && run.wall.cells()[cell].is_some_and(|next| next.tint() == brick.tint())
        };
        for cell in Vec::from_iter(run.wall.neighbourhood(hit.cell).filter(is_next)) {
            if run.is_lucky(held.number) {
                run.hit_later(Hit { cell, damage: u8::MAX, by: Some(held.perk) }, DELAY);
                run.fire(held);
            }
        }
    }
}
