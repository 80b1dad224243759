//! The state of a run, and the small changes to it that the rules and the perks share.

use std::rc::Rc;

use glam::DVec2;

use super::ball::RunBall;
use super::boss::Boss;
use super::goals::{Mark, Marks};
use super::perks::{Held, Perk};
use super::stats::Stats;
use super::tier::Tier;
use crate::engine::{Cue, Event, Outcome, Random};
use crate::games::breakout::{Mover, Wall};
use crate::games::court::{self, Ball, Paddle};

pub const COURT: DVec2 = DVec2::new(400.0, 600.0);
pub const WALLS: usize = 8;
pub const MOST_BALLS: usize = 8;
const MOST_LIVES: u32 = 9;
pub const POINTS_PER_SPARE_LIFE: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunPhase {
    /// The ball rides on the paddle.
    Serving,
    Playing,
    /// The wall has been cleared, and the offer comes in this many steps.
    Cleared(u32),
    Choosing {
        is_fresh_set: bool,
    },
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub cell: usize,
    pub damage: u8,
    /// The perk that deals it. `None` for a ball, a dart or a blast.
    pub by: Option<Perk>,
}

/// What a seed deals.
#[derive(Debug, PartialEq)]
pub struct Deal {
    /// Their drawings.
    pub walls: Vec<&'static str>,
    /// After each wall but the last: the first set, and then the fresh one.
    pub offers: Vec<Vec<Perk>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub tier: Tier,
    pub phase: RunPhase,
    /// Which wall it is on, counted from 0.
    pub level: usize,
    pub lives: u32,
    pub score: u32,
    /// The perks, in the order in which they were first chosen and in which they act.
    pub build: Vec<Held>,
    /// How many times an offer can be swapped for its fresh set.
    pub fresh_sets: u32,
    pub marks: Marks,

    pub wall: Wall,
    pub boss: Option<Boss>,
    pub has_lost_a_life: bool,
    /// Each with the steps until it lands.
    pub waiting_hits: Vec<(Hit, u32)>,
    pub(super) steps_since_break: u32,

    pub paddle: Paddle,
    /// Never empty: the ball that ends the run stays on show.
    pub balls: Vec<RunBall>,
    pub darts: Vec<Mover>,
    pub coins: Vec<Mover>,
    pub stones: Vec<Mover>,
    /// A net under the paddle, which saves one ball.
    pub has_net: bool,
    /// Steps for which a stone has chipped the paddle.
    pub chipped: u32,

    /// Worked out anew in each step.
    pub stats: Stats,
    /// Units a second, before any perk.
    pub(super) base_speed: f64,
    /// Of the next brick's points.
    pub multiplier: u32,
    /// Since a ball last touched the paddle.
    pub(super) flight_hits: u32,
    pub(super) flight_breaks: u32,

    pub(super) deal: Rc<Deal>,
    pub(super) random: Random,
    /// Of the present step.
    pub(super) events: Vec<Event>,
}

impl Run {
    pub fn outcome(&self) -> Option<Outcome> {
        if let RunPhase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// Units a second.
    pub fn speed(&self) -> f64 {
        self.base_speed * self.stats.speed
    }

    pub fn speed_of(&self, ball: &Ball) -> f64 {
        self.speed() * if ball.heading.y > 0.0 { self.stats.fall_speed } else { 1.0 }
    }

    /// Those that the paddle can still meet.
    pub fn falling_balls(&self) -> impl Iterator<Item = &Ball> {
        let balls = self.balls.iter().map(|flying| &flying.ball);
        balls.filter(|ball| self.paddle.obstacle(ball).is_some())
    }

    /// The falling ball that reaches the paddle first.
    pub fn next_ball(&self) -> Option<&Ball> {
        let time = |ball: &Ball| (self.paddle.line(ball) - ball.centre.y) / ball.heading.y;
        self.falling_balls().min_by(|a, b| time(a).total_cmp(&time(b)))
    }

    pub(super) fn cue(&mut self, cue: Cue, at: DVec2) {
        self.events.push(court::event(cue, at, COURT));
    }

    pub(super) fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points * self.stats.points_percent / 100);
        self.marks.raise(Mark::Points, self.score);
    }

    /// A life beyond `MOST_LIVES` is paid in points at once.
    pub(super) fn gain_life(&mut self) {
        if self.lives == MOST_LIVES {
            return self.award(POINTS_PER_SPARE_LIFE);
        }
        self.lives += 1;
        self.cue(Cue::Life, self.paddle.centre);
    }

    /// A new ball on the paddle's middle.
    pub(super) fn perched_ball(&self) -> RunBall {
        RunBall::new(self.paddle.perched_ball(self.stats.ball_radius))
    }

    /// A copy of `like` that heads another way. It starts where that one is, so it is inside nothing.
    pub(super) fn add_ball(&mut self, like: RunBall, aim: f64) {
        debug_assert!(self.has_room_for_a_ball());
        let mut ball = like.ball;
        ball.aim(aim);
        self.balls.push(RunBall { ball, ..like });
        self.marks.raise(Mark::BallsAtOnce, self.balls.len() as u32);
        self.cue(Cue::Portal, ball.centre);
    }

    pub(super) fn has_room_for_a_ball(&self) -> bool {
        self.balls.len() < MOST_BALLS
    }

    pub(super) fn is_lucky(&mut self, percent: u32) -> bool {
        self.random.below(100) < percent as usize
    }
}
