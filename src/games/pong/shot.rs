//! A ball in play, with what its last stroke gave it.

use crate::games::court::{Ball, per_step};

/// What the rally's speed is multiplied by after no smash, one, and more in a row.
const BOOSTS: [f64; 4] = [1.0, 1.5, 1.65, 1.8];
/// How far the most spin turns the sideways part of a heading, for each unit that the ball travels.
const CURVE: f64 = 0.00075;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub ball: Ball,
    /// Units a second, without a smash. It rises through the rally.
    pub rally_speed: f64,
    /// How many smashes in a row have driven it.
    pub smash_streak: usize,
    /// The same before its last return, for a smash that comes a moment after that.
    pub(super) streak_before: usize,
    /// From −1, which curves it most to the left, to 1. A bounce takes it off.
    pub spin: f64,
    /// The number of the serve, the return or the bump that sent it.
    pub stroke: u64,
}

impl Shot {
    pub fn new(ball: Ball, rally_speed: f64, stroke: u64) -> Self {
        Self { ball, rally_speed, smash_streak: 0, streak_before: 0, spin: 0.0, stroke }
    }

    /// Units a second.
    pub fn speed(&self) -> f64 {
        self.rally_speed * BOOSTS[self.smash_streak.min(BOOSTS.len() - 1)]
    }

    pub fn is_smashed(&self) -> bool {
        self.smash_streak > 0
    }

    /// Turns it for one step, by its spin and by the `bend` of the court. A curve goes by distance, so it
    /// has the same shape at any speed.
    pub(super) fn curve(&mut self, bend: f64) {
        let turn = (self.spin * CURVE + bend) * per_step(self.speed());
        if turn != 0.0 {
            self.ball.aim(self.ball.heading.x + turn);
        }
    }
}
