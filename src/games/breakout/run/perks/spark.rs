//! A broken brick may call lightning down on another.

use super::{Card, Family, Held, PerkHooks};
use crate::engine::Cue;
use crate::games::breakout::Brick;
use crate::games::breakout::run::Run;
use crate::games::breakout::run::state::Hit;

const DAMAGE: u8 = 2;
/// Steps.
const DELAY: u32 = 12;

pub struct Spark;

impl PerkHooks for Spark {
    fn card(&self) -> Card {
        Card { family: Family::Chain, numbers: [25, 38, 48, 56, 63, 70], goal: None }
    }

    fn on_break(&self, run: &mut Run, held: Held, _: Hit, _: Brick) {
        let targets = Vec::from_iter(run.targets());
        if targets.is_empty() || !run.is_lucky(held.number) {
            return;
        }
        let cell = targets[run.random.below(targets.len())];
        run.hit_later(Hit { cell, damage: DAMAGE, by: Some(held.perk) }, DELAY);
        run.cue(Cue::Zap, run.wall.centre(cell));
        run.fire(held);
    }
}
