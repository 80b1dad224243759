//! Serving, returning and scoring.

use glam::DVec2;

use super::{Config, Mode};
use crate::engine::{
    Cue, Event, Flight, Game, Input, Loss, Options, Outcome, PackedInput, Random, Seat, Seed,
    Standing, Tiebreak, deflect,
};
use crate::games::court::{self, Ball, End, Paddle, key_speed, per_step};
use crate::route::GameId;

pub const COURT: DVec2 = DVec2::splat(500.0);
const PADDLE: DVec2 = DVec2::new(100.0, 15.0);
const BALL_RADIUS: f64 = 7.5;
const SERVE_SPEED: f64 = 267.0;
/// The cosine of 30°, less a little: the flattest serve.
const WIDEST_SERVE: f64 = 0.86;
const STEPS_PER_COUNT: u32 = 70;
const STEPS_BETWEEN_POINTS: u32 = 90;
const MATCH_POINTS: u32 = 7;

/// How far each paddle slides in a step: the bottom one, then the top one.
pub type Moves = [i16; 2];

impl Input for Moves {
    type Move = i16;

    fn get(self, seat: Seat) -> i16 {
        self[seat]
    }

    fn set(&mut self, seat: Seat, by: i16) {
        self[seat] = by;
    }

    fn pack(self) -> PackedInput {
        self
    }

    fn unpack(packed: PackedInput) -> Self {
        packed
    }
}

/// The state of a game of Pong.
#[derive(Clone, Debug, PartialEq)]
pub struct Pong {
    pub config: Config,
    pub ball: Ball,
    /// Units a second.
    pub speed: f64,
    /// Indexed by `End`, as `points` is.
    pub paddles: [Paddle; 2],
    pub points: [u32; 2],
    pub steps_to_serve: u32,
    /// Returns since the last serve.
    pub rally: u32,
    /// Serves and returns so far.
    pub(super) strokes: u64,
    pub(super) seed: Seed,
    random: Random,
    player_returns: u32,
}

impl Pong {
    pub fn key_speed(&self) -> f64 {
        key_speed(self.speed, SERVE_SPEED)
    }

    pub fn points_to_win(&self) -> u32 {
        match self.config.mode {
            Mode::Classic => 1,
            Mode::Match(_) | Mode::Versus => MATCH_POINTS,
        }
    }

    fn serve(&mut self, towards: End, delay: u32) {
        self.ball = Ball::new(COURT / 2.0, BALL_RADIUS, DVec2::new(0.0, -towards.inward()));
        self.ball.aim(self.random.spread() * WIDEST_SERVE);
        self.speed = SERVE_SPEED;
        self.steps_to_serve = delay;
        self.rally = 0;
        self.strokes += 1;
    }

    fn wait_to_serve(&mut self, events: &mut Vec<Event>) {
        if self.countdown().is_some() && self.steps_to_serve.is_multiple_of(STEPS_PER_COUNT) {
            events.push(self.event(Cue::Count));
        }
        self.steps_to_serve -= 1;
        if self.steps_to_serve == 0 {
            events.push(self.event(Cue::Serve));
        }
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        self.ball.begin_step(&mut self.random);
        for paddle in self.paddles {
            if paddle.scoop(&mut self.ball) {
                self.send_back(paddle, events);
            }
        }
        let mut flight = Flight::new(per_step(self.speed));
        loop {
            let ball = &mut self.ball;
            let sides = court::walls(COURT).into_iter().take(2).map(|wall| (None, wall));
            let paddles = self.paddles.map(|paddle| Some((Some(paddle), paddle.obstacle(ball)?)));
            let obstacles = sides.chain(paddles.into_iter().flatten());
            match flight.next_hit(&mut ball.centre, ball.radius, ball.heading, obstacles) {
                Some((Some(paddle), _)) => self.send_back(paddle, events),
                Some((None, normal)) => {
                    ball.heading = deflect(ball.heading, normal);
                    events.push(self.event(Cue::Bounce));
                }
                None => break,
            }
        }
        if let Some(loser) =
            self.paddles.iter().find(|paddle| paddle.concedes(&mut self.ball, COURT))
        {
            self.concede(loser.end, events);
        }
    }

    fn send_back(&mut self, paddle: Paddle, events: &mut Vec<Event>) {
        paddle.send_back(&mut self.ball);
        self.strokes += 1;
        self.rally += 1;
        match (self.config.mode, paddle.end) {
            (Mode::Classic, End::Bottom) => self.player_returns += 1,
            (Mode::Classic, End::Top) => {
                self.speed = (self.speed * 1.1).min(1200.0);
                self.ball.aim(self.ball.heading.x + self.random.spread() * 0.2);
            }
            (Mode::Match(_) | Mode::Versus, _) => self.speed = (self.speed * 1.06).min(900.0),
        }
        events.push(self.event(Cue::Return));
    }

    fn concede(&mut self, loser: End, events: &mut Vec<Event>) {
        self.points[1 - loser as usize] += 1;
        events.push(self.event(match (self.outcome(), loser) {
            (Some(_), End::Top) => Cue::Win,
            (Some(_), End::Bottom) => Cue::Lose,
            (None, End::Top) => Cue::Point,
            (None, End::Bottom) => Cue::Miss,
        }));
        if self.outcome().is_none() {
            self.serve(loser, STEPS_BETWEEN_POINTS);
        }
    }

    fn event(&self, cue: Cue) -> Event {
        court::event(cue, self.ball.centre, COURT)
    }
}

impl Game for Pong {
    const ID: GameId = GameId::Pong;

    type Config = Config;
    type Input = Moves;

    fn new(config: &Config, _rules: u32, seed: Seed) -> Self {
        let paddle = |top: f64, end| {
            Paddle::new(DVec2::new(COURT.x / 2.0, top + PADDLE.y / 2.0), PADDLE, end)
        };
        let mut pong = Self {
            config: *config,
            ball: Ball::new(COURT / 2.0, BALL_RADIUS, DVec2::Y),
            speed: SERVE_SPEED,
            paddles: [paddle(455.0, End::Bottom), paddle(30.0, End::Top)],
            points: [0, 0],
            steps_to_serve: 0,
            rally: 0,
            strokes: 0,
            seed,
            random: Random::new(seed, 0),
            player_returns: 0,
        };
        let towards = [End::Bottom, End::Top][pong.random.below(2)];
        pong.serve(towards, 3 * STEPS_PER_COUNT);
        pong
    }

    fn period(&self) -> u32 {
        court::period(self.config.slow)
    }

    fn step(&mut self, moves: Moves, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        for (paddle, by) in self.paddles.iter_mut().zip(moves) {
            paddle.slide(by, COURT.x);
        }
        if self.steps_to_serve > 0 { self.wait_to_serve(events) } else { self.fly(events) }
    }

    fn score(&self) -> u32 {
        match self.config.mode {
            Mode::Classic => self.player_returns * 10,
            Mode::Match(_) | Mode::Versus => self.points[0],
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.points.iter().position(|&points| points == self.points_to_win())?;
        Some([Outcome::Won, Outcome::Lost][winner])
    }

    fn loss(&self) -> Option<Loss> {
        (self.outcome() == Some(Outcome::Lost)).then_some(Loss::MISS)
    }

    fn standing(&self) -> Standing {
        let margin = Tiebreak::Margin(self.points[0] as i32 - self.points[1] as i32);
        let tiebreak = (self.outcome() == Some(Outcome::Won)).then_some(margin);
        Standing { measure: self.config.mode_info().measure, score: self.score(), tiebreak }
    }

    // The countdown is part of the rules so that the paddles can already move.
    fn countdown(&self) -> Option<u32> {
        (self.points == [0, 0] && self.steps_to_serve > 0)
            .then(|| self.steps_to_serve.div_ceil(STEPS_PER_COUNT))
    }
}
