//! The paddle, and what it does to a ball.

use glam::DVec2;

use super::Ball;
use crate::engine::Rect;

/// The sine of 60°: the sideways part of a return from the very end.
const WIDEST_RETURN: f64 = 0.866;
/// Units a step: about what a hand on a mouse does.
const HAND_SPEED: f64 = 16.0;

/// The end of the court that a paddle defends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Bottom,
    Top,
}

impl End {
    /// In the order of their seats.
    pub const BOTH: [Self; 2] = [Self::Bottom, Self::Top];

    #[must_use]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The sign of y's direction from this end into the court.
    pub fn inward(self) -> f64 {
        match self {
            Self::Bottom => -1.0,
            Self::Top => 1.0,
        }
    }
}

/// A paddle, with its centre now and a step ago.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    pub centre: DVec2,
    pub previous: DVec2,
    pub size: DVec2,
    pub end: End,
}

impl Paddle {
    pub fn new(centre: DVec2, size: DVec2, end: End) -> Self {
        Self { centre, previous: centre, size, end }
    }

    pub fn rect(&self) -> Rect {
        Rect::around(self.centre, self.size)
    }

    /// Whether it touches a falling thing of this size.
    pub fn catches(&self, at: DVec2, size: DVec2) -> bool {
        Rect::around(self.centre, self.size + size).overlaps(at, 1.0)
    }

    /// The y of a ball's centre as it touches the face.
    pub fn line(&self, ball: &Ball) -> f64 {
        self.centre.y + self.end.inward() * (self.size.y / 2.0 + ball.radius)
    }

    /// The move that brings the centre as near to `x` as the court allows.
    pub fn move_to(&self, x: f64, court_width: f64) -> f64 {
        x.clamp(self.size.x / 2.0, court_width - self.size.x / 2.0) - self.centre.x
    }

    pub fn slide(&mut self, by: i16, court_width: f64) {
        self.previous = self.centre;
        self.centre.x += self.move_to(self.centre.x + f64::from(by), court_width);
    }

    /// The computer's move towards `x`, in whole units and at no more than `speed` of them.
    pub fn approach(&self, x: f64, court_width: f64, speed: f64) -> i16 {
        self.move_to(x, court_width).clamp(-speed, speed) as i16
    }

    /// The same, as fast as a hand on a mouse.
    pub fn hurry_to(&self, x: f64, court_width: f64) -> i16 {
        self.approach(x, court_width, HAND_SPEED)
    }

    /// One that grows beside a wall moves away from it.
    pub fn resize(&mut self, width: f64, court_width: f64) {
        self.size.x = width;
        self.centre.x += self.move_to(self.centre.x, court_width);
    }

    /// A new ball on the middle of the face.
    pub fn perched_ball(&self, radius: f64) -> Ball {
        let heading = DVec2::new(0.0, self.end.inward());
        let line = self.line(&Ball::new(self.centre, radius, heading));
        Ball::new(self.centre.with_y(line), radius, heading)
    }

    /// A floor just under a bottom paddle's face, so that a ball it saves is never behind the paddle.
    pub fn floor(&self, court: DVec2) -> Rect {
        Rect { min: DVec2::new(0.0, self.rect().min.y + 2.0), max: court }
    }

    /// Where the centre must be to return a ball that lands at `x` with this sideways heading.
    pub fn stance(&self, ball: &Ball, x: f64, heading_x: f64) -> f64 {
        x - heading_x / WIDEST_RETURN * self.reach(ball)
    }

    pub fn is_approached_by(&self, ball: &Ball) -> bool {
        ball.heading.y * self.end.inward() < 0.0
    }

    /// Whether the ball's centre is past the face, which loses it.
    pub fn is_passed_by(&self, ball: &Ball) -> bool {
        (ball.centre.y - self.centre.y) * self.end.inward() < self.size.y / 2.0
    }

    /// The box to sweep a ball against: none unless the ball can still be returned.
    pub fn obstacle(&self, ball: &Ball) -> Option<Rect> {
        (self.is_approached_by(ball) && !self.is_passed_by(ball)).then(|| self.rect())
    }

    /// Where the ball is along the face, from −1 at the left end to 1 at the right.
    pub fn offset_of(&self, ball: &Ball) -> f64 {
        ((ball.centre.x - self.centre.x) / self.reach(ball)).clamp(-1.0, 1.0)
    }

    /// Sends the ball back into the court, at an angle set by where it struck.
    pub fn send_back(&self, ball: &mut Ball) {
        ball.heading.y = self.end.inward();
        ball.aim(self.offset_of(ball) * WIDEST_RETURN);
        ball.idle = 0;
    }

    /// Settles a ball that the last slide ran into: one still in play is lifted onto the face, and
    /// a lost one is pushed aside. Returns whether that makes a return.
    pub fn scoop(&self, ball: &mut Ball) -> bool {
        let slide = (self.centre - self.previous).abs();
        let swept = Rect::around((self.centre + self.previous) / 2.0, self.size + slide);
        if !swept.overlaps(ball.centre, ball.radius) {
            return false;
        }
        if self.is_passed_by(ball) {
            let side = (ball.centre.x - self.previous.x).signum();
            ball.centre.x = self.centre.x + side * self.reach(ball);
            ball.heading.x = ball.heading.x.copysign(side);
            return false;
        }
        ball.centre.y = self.line(ball);
        self.is_approached_by(ball)
    }

    /// Whether a lost ball has reached this end, or been pushed to a wall. If so, it is left just
    /// inside the court, where it shows.
    pub fn concedes(&self, ball: &mut Ball, court: DVec2) -> bool {
        let inside = ball.centre.max(DVec2::splat(ball.radius)).min(court - ball.radius);
        let gone = self.is_passed_by(ball) && inside.distance_squared(ball.centre) > 1e-6;
        if gone {
            ball.centre = inside;
        }
        gone
    }

    fn reach(&self, ball: &Ball) -> f64 {
        self.size.x / 2.0 + ball.radius
    }
}
