//! Bricks that break at a high multiplier drop coins, and enough of those are a life.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::Brick;
use crate::games::breakout::run::Run;
use crate::games::breakout::run::state::Hit;

const LEAST_MULTIPLIER: u32 = 3;

pub struct Coins;

impl PerkHooks for Coins {
    fn card(&self) -> Card {
        Card { family: Family::Gamble, numbers: [24, 16, 12, 9, 7, 6], goal: None }
    }

    fn on_break(&self, run: &mut Run, _: Held, hit: Hit, _: Brick) {
        if run.multiplier >= LEAST_MULTIPLIER {
            run.drop_coin(run.wall.centre(hit.cell));
        }
    }

    fn on_coin(&self, run: &mut Run, held: Held) {
        if run.counts_up(held) {
            run.gain_life();
        }
    }
}
