//! What a perk can do.

use glam::DVec2;

use super::{Card, Held};
use crate::games::breakout::Brick;
use crate::games::breakout::run::ball::RunBall;
use crate::games::breakout::run::state::{Hit, Run};
use crate::games::breakout::run::stats::Stats;

/// A ball has hit a brick, and has turned away from it or gone through.
#[derive(Clone, Copy)]
pub struct Contact {
    /// Its place in [`Run::balls`].
    pub ball: usize,
    pub cell: usize,
    pub is_broken: bool,
    pub has_gone_through: bool,
}

/// The moments at which a perk can act. `held` has its number, and `ball` is a place in [`Run::balls`].
pub trait PerkHooks {
    fn card(&self) -> Card;

    /// Asked at the start of each step.
    fn change_stats(&self, _run: &Run, _held: Held, _stats: &mut Stats) {}

    /// A new wall stands.
    fn on_wall(&self, _run: &mut Run, _held: Held) {}

    fn on_launch(&self, _run: &mut Run, _held: Held) {}

    /// The balls have moved.
    fn on_step(&self, _run: &mut Run, _held: Held) {}

    /// The paddle has sent a ball back.
    fn on_return(&self, _run: &mut Run, _held: Held, _ball: usize) {}

    /// For the first time in that ball's flight.
    fn on_ceiling(&self, _run: &mut Run, _held: Held, _ball: usize) {}

    /// Whether a ball goes on through the brick that it has just broken.
    fn lets_through(&self, _held: Held, _ball: &RunBall) -> bool {
        false
    }

    fn on_contact(&self, _run: &mut Run, _held: Held, _contact: Contact) {}

    /// A brick has outlasted a hit.
    fn on_crack(&self, _run: &mut Run, _held: Held, _hit: Hit) {}

    fn on_break(&self, _run: &mut Run, _held: Held, _hit: Hit, _brick: Brick) {}

    fn on_coin(&self, _run: &mut Run, _held: Held) {}

    fn on_lost_ball(&self, _run: &mut Run, _held: Held, _at: DVec2) {}
}
