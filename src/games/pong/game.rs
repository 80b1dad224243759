//! The course of a game: serving, swinging and scoring.

use glam::DVec2;

use super::arm::Press;
use super::{Arm, Config, Court, Mode, Move, Moves, Pong, Rung, Shot, Tuning};
use crate::engine::{Cue, Event, Game, Loss, Options, Outcome, Random, Seed, Standing, Tiebreak};
use crate::games::court::{self, Ball, End, Paddle};
use crate::route::GameId;

const BALL_RADIUS: f64 = 7.5;
const STEPS_PER_COUNT: u32 = 70;
const STEPS_BETWEEN_POINTS: u32 = 90;
/// How far from the middle each of two balls is served.
const SERVE_APART: f64 = 20.0;

impl Pong {
    fn serve(&mut self, towards: End, delay: u32) {
        let serves: &[_] = match self.court {
            Court::TwoBalls => &[(towards, -SERVE_APART), (towards.other(), SERVE_APART)],
            _ => &[(towards, 0.0)],
        };
        self.shots.clear();
        for &(towards, aside) in serves {
            let centre = self.tuning.court_size / 2.0 + DVec2::X * aside;
            let mut ball = Ball::new(centre, BALL_RADIUS, DVec2::new(0.0, -towards.inward()));
            ball.aim(self.random.spread() * self.tuning.widest_serve);
            self.strokes += 1;
            self.shots.push(Shot::new(ball, self.tuning.serve_speed, self.strokes));
        }
        self.court.begin_point();
        for paddle in &mut self.paddles {
            paddle.resize(self.tuning.paddle.x, self.tuning.court_size.x);
        }
        (self.steps_to_serve, self.frozen_steps, self.rally) = (delay, 0, 0);
    }

    fn wait_to_serve(&mut self, events: &mut Vec<Event>) {
        if self.countdown().is_some() && self.steps_to_serve.is_multiple_of(STEPS_PER_COUNT) {
            events.push(self.event(Cue::Count, 0));
        }
        self.steps_to_serve -= 1;
        if self.steps_to_serve == 0 {
            events.push(self.event(Cue::Serve, 0));
        }
    }

    fn move_paddle(&mut self, end: End, Move { slide, swings }: Move, events: &mut Vec<Event>) {
        let (paddle, arm) = (&mut self.paddles[end as usize], &mut self.arms[end as usize]);
        let longest = arm.longest_slide();
        paddle.slide(slide.clamp(-longest, longest), self.tuning.court_size.x);
        arm.slide(paddle.centre.x - paddle.previous.x);
        // A press that came too late for the last point must not cost the next one.
        if swings && self.config.mode.has_smash() && self.steps_to_serve == 0 {
            let has_missed = self.shots.iter().any(|shot| paddle.is_passed_by(&shot.ball));
            match arm.press(self.court.swing_steps(), has_missed) {
                Press::Wasted => {}
                Press::Swings => {
                    events.push(court::event(Cue::Swing, paddle.centre, self.tuning.court_size))
                }
                Press::Smashes(ball) => self.smash(ball, end, events),
            }
        }
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        if let Some((ball, loser)) =
            (0..self.shots.len()).find_map(|ball| Some((ball, self.fly(ball, events)?)))
        {
            return self.concede(ball, loser, events);
        }
        for (arm, paddle) in self.arms.iter_mut().zip(self.paddles) {
            if arm.end_step() {
                events.push(court::event(Cue::Bump, paddle.centre, self.tuning.court_size));
            }
        }
    }

    fn stay_frozen(&mut self) {
        self.frozen_steps -= 1;
        for Shot { ball, .. } in &mut self.shots {
            ball.previous = ball.centre;
        }
    }

    fn concede(&mut self, ball: usize, loser: End, events: &mut Vec<Event>) {
        self.points[loser.other() as usize] += 1;
        self.scorer = Some(loser.other());
        self.arms.iter_mut().for_each(Arm::rest);
        let cue = match (self.outcome(), loser) {
            (Some(_), End::Top) => Cue::Win,
            (Some(_), End::Bottom) => Cue::Lose,
            (None, End::Top) => Cue::Point,
            (None, End::Bottom) => Cue::Miss,
        };
        events.push(self.event(cue, ball));
        if self.outcome().is_none() {
            self.serve(loser, STEPS_BETWEEN_POINTS);
        }
    }
}

impl Game for Pong {
    const ID: GameId = GameId::Pong;

    type Config = Config;
    type Input = Moves;

    fn new(config: &Config, _rules: u32, seed: Seed) -> Self {
        let tuning = Tuning::of(config.mode);
        let paddle =
            |y, end| Paddle::new(DVec2::new(tuning.court_size.x / 2.0, y), tuning.paddle, end);
        let mut pong = Self {
            config: *config,
            tuning,
            court: config.rung().map_or(Court::Plain, Rung::court),
            shots: Vec::new(),
            paddles: [
                paddle(tuning.court_size.y - tuning.inset, End::Bottom),
                paddle(tuning.inset, End::Top),
            ],
            arms: Default::default(),
            points: [0, 0],
            scorer: None,
            steps_to_serve: 0,
            frozen_steps: 0,
            rally: 0,
            strokes: 0,
            seed,
            random: Random::new(seed, 0),
            player_returns: 0,
        };
        let towards = End::BOTH[pong.random.below(2)];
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
        for (end, chosen) in End::BOTH.into_iter().zip(moves) {
            self.move_paddle(end, chosen, events);
        }
        if self.steps_to_serve > 0 {
            self.wait_to_serve(events);
        } else if self.frozen_steps > 0 {
            self.stay_frozen();
        } else {
            self.play(events);
        }
    }

    fn score(&self) -> u32 {
        match self.config.mode {
            Mode::Classic => self.player_returns * 10,
            Mode::Match { .. } | Mode::Ladder(_) | Mode::Versus { .. } => self.points[0],
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.points.iter().position(|&points| points == self.tuning.points_to_win)?;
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
