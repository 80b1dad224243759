//! Enough bricks in one flight raise a net, which saves one ball.

use super::{Card, Family, Held, PerkHooks};
use crate::engine::Cue;
use crate::games::breakout::Brick;
use crate::games::breakout::run::Run;
use crate::games::breakout::run::state::Hit;

pub struct Net;

impl PerkHooks for Net {
    fn card(&self) -> Card {
        Card { family: Family::Chain, numbers: [8, 7, 6, 5, 4, 3], goal: None }
    }

    fn on_break(&self, run: &mut Run, held: Held, _: Hit, _: Brick) {
        if run.flight_breaks == held.number && !run.has_net {
            run.has_net = true;
            run.cue(Cue::Unlock, run.paddle.centre);
            run.fire(held);
        }
    }
}
