//! When the next frame is due. All times are in milliseconds.

use super::timeline::FRAME;
use crate::round::Clock;

/// A device that leads by more frames than this stretches its own, until the others have caught up.
const LEAD_ALLOWED: f64 = 2.0;
const STRETCHED_FRAME: u32 = FRAME + 1;
/// The weights of the latest frame in the two running averages.
const LEAD_WEIGHT: f64 = 0.05;
const WAITING_WEIGHT: f64 = 0.005;
/// Play is called slow once the first share of the frames waits, and until that falls below the second.
const SLOW_FROM: f64 = 0.08;
const SLOW_UNTIL: f64 = 0.02;

pub struct Pacing {
    clock: Clock,
    lead: f64,
    /// The share of recent frames that have waited for another device.
    waiting: f64,
    pub is_slow: bool,
    /// Whether the last frame waited.
    has_waited: bool,
}

impl Pacing {
    pub const NEW: Self = Self {
        clock: Clock::REAL_TIME,
        lead: 0.0,
        waiting: 0.0,
        is_slow: false,
        has_waited: false,
    };

    pub fn is_due(&self, now: f64) -> bool {
        self.clock.is_due(now, FRAME)
    }

    /// Moves on past the frame that was due. `lead` is that of [`SharedLog`](super::SharedLog::lead).
    pub fn advance(&mut self, now: f64, lead: f64, has_waited: bool) {
        self.lead += (lead - self.lead) * LEAD_WEIGHT;
        self.waiting += (f64::from(has_waited) - self.waiting) * WAITING_WEIGHT;
        self.is_slow = self.waiting > if self.is_slow { SLOW_UNTIL } else { SLOW_FROM };
        self.has_waited = has_waited;
        self.clock.advance(now, if self.lead > LEAD_ALLOWED { STRETCHED_FRAME } else { FRAME });
    }

    /// How far `now` is from the last frame to the next, as a share.
    pub fn fraction(&self, now: f64) -> f64 {
        if self.has_waited { 1.0 } else { self.clock.step_fraction(now, FRAME) }
    }
}
