//! The ball.

use glam::DVec2;

use super::STEPS_PER_SECOND;
use crate::engine::Random;

/// The sine of 15°. A flatter ball would take too long to come back.
const LEAST_RISE: f64 = 0.26;
const STEPS_BEFORE_NUDGE: u32 = 10 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub centre: DVec2,
    /// Where it was a step ago, for drawing between steps.
    pub previous: DVec2,
    /// A unit vector.
    pub heading: DVec2,
    pub radius: f64,
    /// Steps since it touched a paddle or broke something.
    pub idle: u32,
}

impl Ball {
    pub fn new(centre: DVec2, radius: f64, heading: DVec2) -> Self {
        Self { centre, previous: centre, heading, radius, idle: 0 }
    }

    /// Turns to the heading whose sideways part is `x`, and keeps going up or down as before.
    pub fn aim(&mut self, x: f64) {
        let widest = (1.0 - LEAST_RISE * LEAST_RISE).sqrt();
        let x = x.clamp(-widest, widest);
        self.heading = DVec2::new(x, (1.0 - x * x).sqrt().copysign(self.heading.y));
    }

    /// Starts a step. A ball that seems caught in a loop is turned out of it, to a steeper path.
    pub fn begin_step(&mut self, random: &mut Random) {
        self.previous = self.centre;
        self.idle += 1;
        if self.idle.is_multiple_of(STEPS_BEFORE_NUDGE) {
            self.aim(self.heading.x * 0.6 + random.spread() * 0.25);
        }
    }

    /// Where its centre will cross the line at `y`, if it meets nothing but the side walls.
    pub fn landing(&self, y: f64, court_width: f64) -> f64 {
        let span = court_width - 2.0 * self.radius;
        let travel = (y - self.centre.y) / self.heading.y * self.heading.x;
        let laps = (self.centre.x - self.radius + travel) / (2.0 * span);
        self.radius + (laps - laps.round()).abs() * 2.0 * span
    }
}
