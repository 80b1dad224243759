//! Every so many bricks, the one that breaks explodes.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::Brick;
use crate::games::breakout::run::state::Hit;
use crate::games::breakout::run::{Goal, Mark, Run};

pub struct Aftershock;

impl PerkHooks for Aftershock {
    fn card(&self) -> Card {
        Card {
            family: Family::Chain,
            numbers: [10, 7, 5, 4, 3, 2],
            goal: Some(Goal(Mark::WallsCleared, 8)),
        }
    }

    fn on_break(&self, run: &mut Run, held: Held, hit: Hit, _: Brick) {
        if run.counts_up(held) {
            run.blast(hit.cell);
        }
    }
}
