//! What wields a paddle: the timing of a smash, and the slide that spins the ball.

/// A press still smashes a ball that came this many steps before it.
const LATE_STEPS: u32 = 4;
/// A press this soon after a return was meant for that ball.
const STEPS_AFTER_A_BALL: u32 = 35;
/// Presses count for nothing for this long after a smash, so that a double one is not punished.
const FOLLOW_THROUGH_STEPS: u32 = 25;

/// How long a mistimed press slows the paddle, and to how many units a step.
const SLOW_STEPS: u32 = 70;
const SLOW_SLIDE: i16 = 1;

/// A paddle's sway is its recent slide in a step. This much of it lasts to the next, which evens out
/// a mouse or a finger that reports less often than the game steps.
const SWAY_KEPT: f64 = 0.75;
/// A smaller sway gives no spin, and this one the most. It is the slowest speed of the keys.
const LEAST_SWAY: f64 = 1.5;
const FULL_SWAY: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistiming {
    Early,
    Late,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Swing {
    #[default]
    Ready,
    /// A ball that comes now is smashed. If none does, the press was mistimed in this way.
    Open(Mistiming),
    FollowThrough,
    Slow(Mistiming),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arm {
    pub swing: Swing,
    /// Until the swing's next state.
    steps_left: u32,
    sway: f64,
    /// The ball that it last returned in this point, and the steps since.
    last_return: Option<(usize, u32)>,
    /// In the whole match.
    pub smashes: u32,
}

/// What a press has done.
pub(super) enum Press {
    Wasted,
    Swings,
    /// It is just in time for this ball, which has already left.
    Smashes(usize),
}

impl Arm {
    pub fn is_slow(&self) -> bool {
        matches!(self.swing, Swing::Slow(_))
    }

    /// The most units that the paddle can slide in this step.
    pub fn longest_slide(&self) -> i16 {
        if self.is_slow() { SLOW_SLIDE } else { i16::MAX }
    }

    pub(super) fn slide(&mut self, by: f64) {
        let by = by.clamp(-2.0 * FULL_SWAY, 2.0 * FULL_SWAY);
        self.sway = self.sway * SWAY_KEPT + by * (1.0 - SWAY_KEPT);
    }

    /// `has_missed` says that a ball is already behind the paddle.
    pub(super) fn press(&mut self, swing_steps: u32, has_missed: bool) -> Press {
        let mistiming = match self.last_return {
            _ if self.swing != Swing::Ready => {
                // Or pressing all the time would smash some balls by chance.
                if self.is_slow() {
                    self.steps_left = SLOW_STEPS;
                }
                return Press::Wasted;
            }
            Some((ball, ..=LATE_STEPS)) => return Press::Smashes(ball),
            Some((_, ..=STEPS_AFTER_A_BALL)) => Mistiming::Late,
            _ if has_missed => Mistiming::Late,
            _ => Mistiming::Early,
        };
        self.begin(Swing::Open(mistiming), swing_steps);
        Press::Swings
    }

    /// Returns the ball's spin.
    pub(super) fn strike(&mut self, ball: usize) -> f64 {
        self.last_return = Some((ball, 0));
        if self.sway.abs() < LEAST_SWAY { 0.0 } else { (self.sway / FULL_SWAY).clamp(-1.0, 1.0) }
    }

    pub(super) fn smash(&mut self) {
        self.smashes += 1;
        self.begin(Swing::FollowThrough, FOLLOW_THROUGH_STEPS);
    }

    /// Returns whether a swing has just met no ball.
    pub(super) fn end_step(&mut self) -> bool {
        if let Some((_, steps)) = &mut self.last_return {
            *steps += 1;
        }
        self.steps_left = self.steps_left.saturating_sub(1);
        match self.swing {
            _ if self.steps_left > 0 => {}
            Swing::Open(mistiming) => {
                self.begin(Swing::Slow(mistiming), SLOW_STEPS);
                return true;
            }
            Swing::Ready | Swing::FollowThrough | Swing::Slow(_) => self.swing = Swing::Ready,
        }
        false
    }

    pub(super) fn rest(&mut self) {
        *self = Self { smashes: self.smashes, ..Self::default() };
    }

    fn begin(&mut self, swing: Swing, steps: u32) {
        (self.swing, self.steps_left) = (swing, steps);
    }
}
