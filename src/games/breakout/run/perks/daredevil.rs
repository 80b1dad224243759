//! A return from the paddle's tip shoots darts, and scores.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run};

const POINTS: u32 = 500;

pub struct Daredevil;

impl PerkHooks for Daredevil {
    fn card(&self) -> Card {
        Card {
            family: Family::Gamble,
            numbers: [3, 4, 5, 6, 7, 8],
            goal: Some(Goal(Mark::TipReturns, 25)),
        }
    }

    fn on_return(&self, run: &mut Run, held: Held, ball: usize) {
        let returned = run.balls[ball];
        if returned.is_from_tip() {
            run.shoot_darts(held.number, returned.ball.centre.x);
            run.award(POINTS);
            run.fire(held);
        }
    }
}
