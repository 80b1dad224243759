//! Plays Breakout: meets the ball, and aims it at a brick.

use super::{Breakout, Deed, Input};
use crate::engine::Random;

/// Units a step: about what a hand on a mouse does.
const SPEED: f64 = 16.0;
const WIDEST_AIM: f64 = 0.72;

pub fn play(game: &Breakout) -> Input {
    let (ball, paddle, width) = (&game.ball, &game.paddle, game.table.court.x);
    let mut target = ball.centre.x;
    if paddle.is_approached_by(ball) {
        let landing =
            ball.centre.with_y(paddle.line(ball)).with_x(ball.landing(paddle.line(ball), width));
        // Keyed by the return, so that it holds one plan for the ball's whole flight.
        let mut random = Random::new(game.seed, game.returns + 1);
        let brick = game.wall.bricks().last().map(|(index, _)| game.wall.rect(index).centre());
        let aim =
            brick.map_or(0.0, |brick| (brick - landing).normalize().x) + random.spread() * 0.05;
        target = paddle.stance(ball, landing.x, aim.max(-WIDEST_AIM).min(WIDEST_AIM));
    }
    let slide = paddle.move_to(target, width).max(-SPEED).min(SPEED) as i16;
    Input { slide, deed: game.waiting.then_some(Deed::Launch) }
}
