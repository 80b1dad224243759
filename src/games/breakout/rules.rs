//! The state of a round of Breakout, and the order of a step.

use glam::DVec2;

use super::{Config, Deed, Handle, Input, Table, Wall};
use crate::engine::{Cue, Event, Game, Outcome, Random, Seed};
use crate::games::court::{self, Ball, End, Paddle, key_speed};
use crate::route::GameId;

#[derive(Clone, Debug, PartialEq)]
pub struct Breakout {
    pub config: Config,
    pub table: &'static Table,
    pub wall: Wall,
    pub paddle: Paddle,
    pub ball: Ball,
    /// The ball rides on the paddle until it is launched.
    pub waiting: bool,
    pub(super) speed: f64,
    pub(super) score: u32,
    pub(super) returns: u64,
    pub(super) seed: Seed,
    pub(super) random: Random,
    pub(super) outcome: Option<Outcome>,
}

impl Breakout {
    /// Units a second.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn key_speed(&self) -> f64 {
        key_speed(self.speed(), self.table.serve_speed)
    }

    pub(super) fn event(&self, cue: Cue, at: DVec2) -> Event {
        court::event(cue, at, self.table.court)
    }
}

impl Game for Breakout {
    const ID: GameId = GameId::Breakout;

    type Config = Config;
    type Input = Input;
    type Controls = Handle;

    fn new(config: &Config, seed: Seed) -> Self {
        let (table, mut random) = (config.table(), Random::new(seed, 0));
        let paddle =
            Paddle::new(DVec2::new(table.court.x / 2.0, table.paddle_y), table.paddle, End::Bottom);
        let perch = paddle.centre.with_y(paddle.rect().min.y - table.ball_radius);
        Self {
            config: config.clone(),
            table,
            wall: Wall::classic(table, &mut random),
            paddle,
            ball: Ball::new(perch, table.ball_radius, DVec2::new(1.0, -1.0).normalize()),
            waiting: true,
            speed: table.serve_speed,
            score: 0,
            returns: 0,
            seed,
            random,
            outcome: None,
        }
    }

    fn period(&self) -> u32 {
        court::period(self.config.slow)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        self.paddle.slide(input.slide, self.table.court.x);
        let mut ball = self.ball;
        if self.waiting {
            (ball.previous, ball.centre.x) = (ball.centre, self.paddle.centre.x);
            self.waiting = input.deed != Some(Deed::Launch);
            events.extend((!self.waiting).then(|| self.event(Cue::Serve, ball.centre)));
        } else {
            self.fly(&mut ball, events);
        }
        if self.wall.bricks().next().is_none() {
            self.outcome = Some(Outcome::Won);
            events.push(self.event(Cue::Win, ball.centre));
        } else if self.paddle.concedes(&mut ball, self.table.court) {
            self.outcome = Some(Outcome::Lost);
            events.push(self.event(Cue::Lose, ball.centre));
        }
        self.ball = ball;
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
