//! A ball, with what it has done since it last left the paddle.

use crate::games::court::Ball;

/// A return from further out than this is from the paddle's tip.
const TIP: f64 = 0.62;
/// A return from further in than this is from its middle.
const MIDDLE: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunBall {
    pub ball: Ball,
    /// Where it left the paddle, from 0 at the centre to 1 at either end. `None` until its first return.
    pub offset: Option<f64>,
    /// On bricks that can be broken.
    pub hits: u32,
    pub breaks: u32,
    /// Of the breaks, those that it went through.
    pub passes: u32,
    pub has_met_ceiling: bool,
}

impl RunBall {
    pub fn new(ball: Ball) -> Self {
        Self { ball, offset: None, hits: 0, breaks: 0, passes: 0, has_met_ceiling: false }
    }

    pub fn is_from_tip(&self) -> bool {
        self.offset.is_some_and(|offset| offset > TIP)
    }

    pub fn is_from_middle(&self) -> bool {
        self.offset.is_some_and(|offset| offset < MIDDLE)
    }
}
