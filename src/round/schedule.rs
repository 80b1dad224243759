//! When the next step is due. All times are in milliseconds.

/// Longer delays are stalls. Their time is dropped, so that nobody is fast-forwarded into a wall.
const LONGEST_CATCH_UP: f64 = 50.0;
/// Timers may fire a little early. Waiting for the next tick would then skip a whole move.
const EARLY_SHARE: f64 = 0.2;

/// Browsers that resist fingerprinting round their clock down to a multiple of this.
const COARSEST_CLOCK: f64 = 100.0;

/// The time of a tick, from the clock's `reading` and the time at which the timer was set to fire.
/// On a rounded clock the timer knows better, for as far as the reading allows.
pub fn tick_time(reading: f64, expected: f64) -> f64 {
    let may_be_rounded = reading == (reading / COARSEST_CLOCK).floor() * COARSEST_CLOCK;
    if may_be_rounded { expected.clamp(reading, reading + COARSEST_CLOCK) } else { reading }
}

/// The time at which the next step is due.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Schedule {
    due: f64,
}

impl Schedule {
    pub fn at(due: f64) -> Self {
        Self { due }
    }

    pub fn due(self) -> f64 {
        self.due
    }

    pub fn is_due(self, now: f64, period: f64) -> bool {
        self.due <= now + period * EARLY_SHARE
    }

    /// How far `now` is from the last step to the next, as a share, for drawing the motion between them.
    pub fn progress(self, now: f64, period: f64) -> f64 {
        let share = 1.0 - (self.due - now) / period;
        // Just after a pause the next step is far off, and everything waits where it is.
        let is_waiting = share < -1.5;
        // Timers and frames are out of step by a few milliseconds. A little overshoot keeps motion even.
        if is_waiting { 1.0 } else { share.clamp(-0.5, 1.5) }
    }

    /// Moves on past the step that is due.
    pub fn advance(&mut self, now: f64, next_period: f64) {
        if now - self.due > LONGEST_CATCH_UP {
            self.due = now;
        }
        self.due += next_period;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motion_overshoots_a_little_and_waits_after_a_pause() {
        let progress = |now| Schedule::at(1000.0).progress(now, 10.0);
        assert_eq!([990.0, 995.0, 1002.5, 1100.0, 500.0].map(progress), [0.0, 0.5, 1.25, 1.5, 1.0]);
    }
}
