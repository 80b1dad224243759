//! When a round's next step is due. All times are in milliseconds, and `period` is the game's own
//! time from one step to the next.

/// Longer delays are stalls. Their time is dropped, so that nobody is fast-forwarded into a wall.
const LONGEST_CATCH_UP: f64 = 50.0;
/// Timers may fire a little early. Waiting for the next tick would then skip a whole move.
const EARLY_SHARE: f64 = 0.2;
/// Browsers that resist fingerprinting round their clock down to a multiple of this.
const COARSEST_CLOCK: f64 = 100.0;
/// From resuming to the next step.
const RESUME_DELAY: f64 = 500.0;
/// A fatal step is put off for this long, in case a turn comes late. A replay stores inputs by step
/// and not by time, so the delay is not in it.
const LATE_TURN_GRACE: u32 = 60;
/// A sped-up round takes several steps in one frame, as the screen could not show more.
pub const SCREEN_FRAME: u32 = 16;
/// The speeds at which a round can be watched, as multiples of real time.
const SPEEDS: [u32; 6] = [1, 2, 5, 10, 30, 100];

/// The time of a tick, from the clock's `reading` and the time at which the timer was set to fire.
/// A rounded reading lags, so the timer's time is used if it lies within the rounding.
pub fn tick_time(reading: f64, expected: f64) -> f64 {
    let may_be_rounded = reading == (reading / COARSEST_CLOCK).floor() * COARSEST_CLOCK;
    if may_be_rounded { expected.clamp(reading, reading + COARSEST_CLOCK) } else { reading }
}

/// How many times as long a step takes in slow motion.
const SLOW_MOTION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// The time of the next step.
    due: f64,
    /// One of [`SPEEDS`].
    pub speed: u32,
    /// 1, or [`SLOW_MOTION`].
    slowness: u32,
    /// The next step is fatal, and has been put off by [`LATE_TURN_GRACE`].
    pub is_in_grace: bool,
}

impl Clock {
    pub const REAL_TIME: Self = Self { due: 0.0, speed: 1, slowness: 1, is_in_grace: false };
    pub const SLOW: Self = Self { slowness: SLOW_MOTION, ..Self::REAL_TIME };

    pub fn faster(&mut self) {
        self.speed = SPEEDS.into_iter().find(|&next| next > self.speed).unwrap_or(self.speed);
    }

    pub fn slower(&mut self) {
        self.speed = SPEEDS.into_iter().rfind(|&next| next < self.speed).unwrap_or(self.speed);
    }

    /// Makes the next step due a whole period from `now`.
    pub fn start(&mut self, now: f64, period: u32) {
        self.set_due(now + self.real_time(period));
    }

    pub fn resume(&mut self, now: f64) {
        self.set_due(now + RESUME_DELAY);
    }

    pub fn begin_grace(&mut self, now: f64) {
        self.due = now + f64::from(LATE_TURN_GRACE);
        self.is_in_grace = true;
    }

    /// Moves on past the step that was due.
    pub fn advance(&mut self, now: f64, next_period: u32) {
        let has_stalled = now - self.due > LONGEST_CATCH_UP;
        self.start(if has_stalled { now } else { self.due }, next_period);
    }

    pub fn is_due(self, now: f64, period: u32) -> bool {
        let wait = if self.is_in_grace { LATE_TURN_GRACE.into() } else { self.real_time(period) };
        self.due <= now + wait * EARLY_SHARE
    }

    /// The time between ticks of the timer.
    pub fn tick_period(self, period: u32) -> u32 {
        if self.is_in_grace {
            LATE_TURN_GRACE
        } else {
            (self.real_time(period) as u32).max(SCREEN_FRAME.min(period))
        }
    }

    /// How far `now` is from the last step to the next, as a share, for drawing the motion between them.
    pub fn step_fraction(self, now: f64, period: u32) -> f64 {
        let share = 1.0 - (self.due - now) / self.real_time(period);
        // Just after a pause the next step is far off, and everything waits where it is.
        let is_waiting = share < -1.5;
        // Timers and frames are out of step by a few milliseconds. A little overshoot keeps motion even.
        if is_waiting { 1.0 } else { share.clamp(-0.5, 1.5) }
    }

    /// The time since the last step, which stays short of the next one.
    pub fn time_into_step(self, now: f64, period: u32) -> f64 {
        let period = self.real_time(period);
        (period - (self.due - now)).clamp(0.0, (period - 1.0).max(0.0))
    }

    fn set_due(&mut self, due: f64) {
        self.due = due;
        self.is_in_grace = false;
    }

    pub fn real_time(self, period: u32) -> f64 {
        f64::from(period * self.slowness) / f64::from(self.speed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motion_overshoots_a_little_and_waits_after_a_pause() {
        let step_fraction = |now| Clock { due: 1000.0, ..Clock::REAL_TIME }.step_fraction(now, 10);
        assert_eq!(
            [990.0, 995.0, 1002.5, 1100.0, 500.0].map(step_fraction),
            [0.0, 0.5, 1.25, 1.5, 1.0]
        );
    }
}
