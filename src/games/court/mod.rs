//! What Pong and Breakout share: a ball, a paddle and the walls around them.

mod ball;
mod paddle;
mod slider;

use glam::DVec2;

use crate::engine::{Cue, Event, Rect};

pub use ball::Ball;
pub use paddle::{End, Paddle};
pub use slider::{Slider, key_speed};

/// Milliseconds of game time in a step.
const STEP: u32 = 10;
const SLOW_STEP: u32 = 16;
pub const STEPS_PER_SECOND: u32 = 1000 / STEP;

/// Milliseconds of real time in a step. The slow setting stretches time and leaves the rules alone.
pub fn period(slow: bool) -> u32 {
    if slow { SLOW_STEP } else { STEP }
}

/// A speed in units a second, as units a step.
pub fn per_step(speed: f64) -> f64 {
    speed / f64::from(STEPS_PER_SECOND)
}

/// The left, right and top walls of a court of this size.
pub fn walls(size: DVec2) -> [Rect; 3] {
    let beside = |x| Rect::around(DVec2::new(x, size.y / 2.0), size * DVec2::new(1.0, 3.0));
    let above = Rect::around(size * DVec2::new(0.5, -0.5), size * DVec2::new(3.0, 1.0));
    [beside(size.x * -0.5), beside(size.x * 1.5), above]
}

pub fn event(cue: Cue, at: DVec2, size: DVec2) -> Event {
    Event::new(cue, (at / size).into())
}
