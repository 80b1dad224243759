//! Every so many returns, the paddle throws another ball.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run};

/// In the sideways parts of their headings.
const APART: f64 = 0.45;

pub struct Juggler;

impl PerkHooks for Juggler {
    fn card(&self) -> Card {
        Card {
            family: Family::Swarm,
            numbers: [9, 6, 5, 4, 3, 2],
            goal: Some(Goal(Mark::WallsCleared, 2)),
        }
    }

    fn on_return(&self, run: &mut Run, held: Held, ball: usize) {
        if run.has_room_for_a_ball() && run.counts_up(held) {
            let returned = run.balls[ball];
            let lean = returned.ball.heading.x;
            run.add_ball(returned, lean - APART.copysign(lean));
        }
    }
}
