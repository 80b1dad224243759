//! Off the first bricks that it breaks and bounces from in a flight, a ball turns to the nearest one.

use super::{Card, Contact, Family, Held, PerkHooks};
use crate::games::breakout::run::{Goal, Mark, Run, RunBall};

pub struct Ricochet;

impl PerkHooks for Ricochet {
    fn card(&self) -> Card {
        Card {
            family: Family::Heavy,
            numbers: [1, 2, 3, 4, 5, 6],
            goal: Some(Goal(Mark::PerkLevel, 4)),
        }
    }

    fn on_contact(&self, run: &mut Run, held: Held, contact: Contact) {
        let RunBall { ball, breaks, passes, .. } = run.balls[contact.ball];
        if !contact.is_broken || contact.has_gone_through || breaks - passes > held.number {
            return;
        }
        let ways = run.targets().map(|cell| run.wall.centre(cell) - ball.centre);
        let Some(way) = ways.min_by(|a, b| a.length().total_cmp(&b.length())) else { return };
        let ball = &mut run.balls[contact.ball].ball;
        ball.heading = way.normalize();
        // This keeps it from flying too flat.
        ball.aim(ball.heading.x);
        run.fire(held);
    }
}
