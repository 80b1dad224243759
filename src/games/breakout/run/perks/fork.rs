//! A ball that reaches the ceiling may split in two.

use super::{Card, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run};

/// In the sideways parts of their headings.
const APART: f64 = 0.7;

pub struct Fork;

impl PerkHooks for Fork {
    fn card(&self) -> Card {
        Card {
            family: Family::Swarm,
            numbers: [40, 55, 70, 80, 90, 100],
            goal: Some(Goal(Mark::BallsAtOnce, 5)),
        }
    }

    fn on_ceiling(&self, run: &mut Run, held: Held, ball: usize) {
        let parent = run.balls[ball];
        let lean = parent.ball.heading.x;
        if run.has_room_for_a_ball() && run.is_lucky(held.number) {
            run.add_ball(parent, lean - APART.copysign(lean));
            run.fire(held);
        }
    }
}
