//! Plays a level: meets the most urgent ball, and returns it on a path that reaches a brick.

use glam::DVec2;

use super::LevelPlay;
use super::flight::Target;
use crate::engine::{Flight, Random, deflect};
use crate::games::breakout::{Action, Brick, Effect, Input};
use crate::games::court::{Ball, STEPS_PER_SECOND, per_step};

const SERVE_SPREAD: f64 = 80.0;
const WIDEST_AIM: f64 = 0.74;
const AIMS_TRIED: usize = 12;
const FORESIGHT: f64 = 1400.0;
/// A ball nearer than this many steps leaves no time for a pick-up.
const URGENT: f64 = 40.0;
const PATIENCE: u32 = 120 * STEPS_PER_SECOND;

/// The computer player, with its plan for the next return.
#[derive(Clone, Default)]
pub struct LevelBot {
    /// The landing point that the plan is for, and the sideways heading to return with.
    plan: Option<(f64, f64)>,
    plans_made: u64,
}

impl LevelBot {
    pub fn next_move(&mut self, game: &LevelPlay) -> Input {
        if game.shows_tally() {
            return Input::default();
        }
        let paddle = &game.paddle;
        let width = game.tuning.court.x;
        if game.serving {
            // A serve draws no random number, so this place holds still, and differs by the seed.
            let place = width / 2.0 + game.random.clone().spread() * SERVE_SPREAD;
            let slide = paddle.hurry_to(place, width);
            return Input { slide, action: (slide == 0).then_some(Action::Launch) };
        }
        let steps_away = |ball: &Ball| {
            (paddle.line(ball) - ball.centre.y) / ball.heading.y / per_step(game.speed())
        };
        let balls = game.balls.iter().map(|in_play| &in_play.ball);
        let next = balls
            .filter(|ball| paddle.obstacle(ball).is_some())
            .min_by(|a, b| steps_away(a).total_cmp(&steps_away(b)));
        let capsule = game
            .powers
            .capsules
            .iter()
            .filter(|capsule| !capsule.pickup.is_harmful())
            .map(|capsule| capsule.mover.centre);
        let gift = capsule.max_by(|a, b| a.y.total_cmp(&b.y));

        let target = match (next, gift) {
            (Some(ball), _) if gift.is_none() || steps_away(ball) < URGENT => self.meet(game, ball),
            (_, Some(gift)) => gift.x,
            _ => game.balls[0].ball.centre.x,
        };
        let slide = paddle.hurry_to(target, width);
        // A ghost paddle has to keep moving.
        let fidget = if paddle.centre.x < width / 2.0 { 2 } else { -2 };
        let slide = if slide == 0 && game.powers.has(Effect::Ghost) { fidget } else { slide };
        let holds = game.balls.iter().any(|in_play| in_play.held.is_some());
        let is_stuck = game.steps_since_break > PATIENCE;
        Input {
            slide,
            action: holds.then_some(Action::Launch).or(is_stuck.then_some(Action::MoveOn)),
        }
    }

    fn meet(&mut self, game: &LevelPlay, ball: &Ball) -> f64 {
        let line = game.paddle.line(ball);
        let landing = ball.landing(line, game.tuning.court.x);
        let aim = match self.plan {
            Some((planned, aim)) if (planned - landing).abs() < 0.5 => aim,
            _ => self
                .choose_aim(game, Ball::new(DVec2::new(landing, line), ball.radius, DVec2::NEG_Y)),
        };
        self.plan = Some((landing, aim));
        game.paddle.stance(ball, landing, aim)
    }

    fn choose_aim(&mut self, game: &LevelPlay, ball: Ball) -> f64 {
        self.plans_made += 1;
        let mut random = Random::new(0, self.plans_made);
        let aims = (0..AIMS_TRIED).map(|_| random.spread() * WIDEST_AIM);
        aims.min_by_key(|&aim| bounces_to_a_brick(game, ball, aim).unwrap_or(u32::MAX))
            .unwrap_or(0.0)
    }
}

fn bounces_to_a_brick(game: &LevelPlay, mut ball: Ball, aim: f64) -> Option<u32> {
    ball.aim(aim);
    let mut flight = Flight::new(FORESIGHT);
    let mut bounces = 0;
    while !game.paddle.is_passed_by(&ball) {
        let obstacles = game.obstacles(&ball, FORESIGHT);
        match flight.next_hit(&mut ball.centre, ball.radius, ball.heading, obstacles)? {
            (Target::Brick(cell), _)
                if game.wall.cells()[cell].is_some_and(Brick::is_breakable) =>
            {
                return Some(bounces);
            }
            (Target::Brick(cell), _)
                if game.powers.has(Effect::Energy)
                    && game.wall.cells()[cell].is_some_and(Brick::yields_to_energy) =>
            {
                return Some(bounces + 1);
            }
            (_, normal) => ball.heading = deflect(ball.heading, normal),
        }
        bounces += 1;
    }
    None
}
