//! Every so many points are a life.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run};

pub struct Bounty;

impl PerkHooks for Bounty {
    fn card(&self) -> Card {
        Card {
            family: Family::Gamble,
            numbers: [22000, 16000, 12000, 10000, 8000, 7000],
            goal: Some(Goal(Mark::Coins, 60)),
        }
    }

    /// Its count is the score at which it was taken, or last paid.
    fn on_wall(&self, run: &mut Run, held: Held) {
        if held.count == 0 {
            run.held_mut(held).count = run.score;
        }
    }

    fn on_step(&self, run: &mut Run, held: Held) {
        if run.score - held.count >= held.number {
            run.held_mut(held).count += held.number;
            run.gain_life();
            run.fire(held);
        }
    }
}
