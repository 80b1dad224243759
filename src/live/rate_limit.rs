//! A bound on how many messages are read.

/// Lets through a second's worth at once, and then its rate.
#[derive(Clone, Copy)]
pub struct RateLimit {
    per_second: f64,
    allowance: f64,
    /// When the allowance was worked out, in milliseconds.
    time: f64,
}

impl RateLimit {
    pub fn new(per_second: u32) -> Self {
        Self { per_second: per_second.into(), allowance: per_second.into(), time: 0.0 }
    }

    pub fn allows(&mut self, now: f64) -> bool {
        let earned = (now - self.time).max(0.0) / 1000.0 * self.per_second;
        (self.allowance, self.time) = ((self.allowance + earned).min(self.per_second), now);
        let is_allowed = self.allowance >= 1.0;
        if is_allowed {
            self.allowance -= 1.0;
        }
        is_allowed
    }
}
