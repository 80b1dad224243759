//! The court, the paddles and the balls, as they stand, and what anyone can foresee from them.

use super::{Arm, Config, Court, Shot, Tuning};
use crate::engine::{Cue, Event, Random, Seed};
use crate::games::court::{self, Ball, End, Paddle, key_speed, per_step};

/// The state of a game of Pong.
#[derive(Clone, Debug, PartialEq)]
pub struct Pong {
    pub config: Config,
    pub tuning: Tuning,
    pub court: Court,
    /// Never empty.
    pub shots: Vec<Shot>,
    /// Indexed by `End`, as `arms` and `points` are.
    pub paddles: [Paddle; 2],
    pub arms: [Arm; 2],
    pub points: [u32; 2],
    /// Who won the last point.
    pub scorer: Option<End>,
    pub steps_to_serve: u32,
    /// The balls stand still for this long after a smash.
    pub frozen_steps: u32,
    /// Returns since the last serve.
    pub rally: u32,
    /// Serves, returns and bumps so far.
    pub(super) strokes: u64,
    pub(super) seed: Seed,
    pub(super) random: Random,
    pub(super) player_returns: u32,
}

impl Pong {
    /// Units a second, of the fastest ball without its smash.
    pub fn rally_speed(&self) -> f64 {
        self.shots.iter().map(|shot| shot.rally_speed).fold(0.0, f64::max)
    }

    pub fn key_speed(&self) -> f64 {
        key_speed(self.rally_speed(), self.tuning.serve_speed)
    }

    /// The ball that will reach this end first, of those that are heading there.
    pub fn incoming(&self, end: End) -> Option<&Shot> {
        let paddle = &self.paddles[end as usize];
        let is_coming =
            |shot: &&Shot| paddle.is_approached_by(&shot.ball) && !paddle.is_passed_by(&shot.ball);
        let coming = self.shots.iter().filter(is_coming).filter(|_| self.steps_to_serve == 0);
        coming.min_by(|a, b| self.steps_to_reach(a, end).total_cmp(&self.steps_to_reach(b, end)))
    }

    /// If it flies straight on.
    pub fn steps_to_reach(&self, shot: &Shot, end: End) -> f64 {
        let distance = self.paddles[end as usize].line(&shot.ball) - shot.ball.centre.y;
        distance / shot.ball.heading.y / per_step(shot.speed())
    }

    /// Where a ball will reach this end, if it flies straight and meets only the sides.
    pub fn landing(&self, ball: &Ball, end: End) -> f64 {
        let (mut ball, line) = (*ball, self.paddles[end as usize].line(ball));
        let width = self.tuning.court_size.x;
        while self.court == Court::Portals && ball.heading.x != 0.0 {
            let side = if ball.heading.x < 0.0 { ball.radius } else { width - ball.radius };
            let at_side = ball.centre + ball.heading * (side - ball.centre.x) / ball.heading.x;
            if (line - at_side.y) * ball.heading.y < 0.0 {
                break;
            }
            ball.centre = at_side;
            if self.court.has_portal_at(at_side.y) {
                ball.centre.x = width - side;
            } else {
                ball.heading.x = -ball.heading.x;
            }
        }
        ball.landing(line, width)
    }

    /// At the ball with this index.
    pub(super) fn event(&self, cue: Cue, ball: usize) -> Event {
        court::event(cue, self.shots[ball].ball.centre, self.tuning.court_size)
    }
}
