//! When the next frame is due. All times are in milliseconds.

use super::timeline::FRAME;

const FRAME_TIME: f64 = FRAME as f64;
/// Longer delays are stalls. Their time is dropped, so that nobody is fast-forwarded into a wall.
const LONGEST_CATCH_UP: f64 = 50.0;
/// Timers may fire a little early.
const EARLY: f64 = 2.0;
/// A device that leads by more frames than this stretches its own, until the others have caught up.
const LEAD_ALLOWED: f64 = 2.0;
const STRETCH: f64 = 1.1;
/// The weights of the latest frame in the two running averages.
const LEAD_WEIGHT: f64 = 0.05;
const WAITING_WEIGHT: f64 = 0.005;
/// Play is called slow once the first share of the frames waits, and until that falls below the second.
const SLOW_FROM: f64 = 0.08;
const SLOW_UNTIL: f64 = 0.02;

#[derive(Default)]
pub struct Pacing {
    due: f64,
    lead: f64,
    /// The share of recent frames that have waited for another device.
    waiting: f64,
    pub is_slow: bool,
    /// Whether the last frame waited.
    pub has_waited: bool,
}

impl Pacing {
    pub fn is_due(&self, now: f64) -> bool {
        self.due <= now + EARLY
    }

    /// Moves on past the frame that was due. `lead` is that of [`SharedLog`](super::SharedLog::lead).
    pub fn advance(&mut self, now: f64, lead: f64, has_waited: bool) {
        self.lead += (lead - self.lead) * LEAD_WEIGHT;
        self.waiting += (f64::from(has_waited) - self.waiting) * WAITING_WEIGHT;
        self.is_slow = self.waiting > if self.is_slow { SLOW_UNTIL } else { SLOW_FROM };
        self.has_waited = has_waited;
        let from = if now - self.due > LONGEST_CATCH_UP { now } else { self.due };
        self.due = from + FRAME_TIME * if self.lead > LEAD_ALLOWED { STRETCH } else { 1.0 };
    }

    /// How far `now` is from the last frame to the next, as a share. A little overshoot keeps motion even.
    pub fn fraction(&self, now: f64) -> f64 {
        if self.has_waited { 1.0 } else { (1.0 - (self.due - now) / FRAME_TIME).clamp(-0.5, 1.5) }
    }
}
