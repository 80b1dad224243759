//! A simulated person at the keyboard, for rating Pong's opponents.

use tricade::engine::{Bot, Controls, Game, Outcome, Random};
use tricade::games::pong::{Pong, PongBot, PongControls};

use crate::support::{ArrowKeys, game};

const REACTION_STEPS: u32 = 25;
const MISJUDGEMENT: f64 = 25.0;

/// The share of matches that the person wins. They head for the middle between strokes.
pub fn win_rate(opponent: &str, matches: u64) -> f64 {
    let wins = (0..matches).filter(|&seed| play(opponent, seed) == Outcome::Won).count();
    wins as f64 / matches as f64
}

fn play(opponent: &str, seed: u64) -> Outcome {
    let mut pong: Pong = game(&format!("mode=match&opponent={opponent}"), seed);
    let (mut keys, mut random) = (PongControls::default(), Random::new(seed, u64::MAX));
    let width = pong.tuning.court_size.x;
    let (mut target, mut arrows, mut bot) = (width / 2.0, ArrowKeys::default(), PongBot::default());
    loop {
        let (ball, paddle) = (pong.shots[0].ball, pong.paddles[0]);
        if ball.idle == REACTION_STEPS {
            let guess = ball.landing(paddle.line(&ball), width) + random.bell() * MISJUDGEMENT;
            target = if ball.heading.y > 0.0 { guess } else { width / 2.0 };
        } else if pong.steps_to_serve > 0 {
            target = width / 2.0;
        }
        for gesture in arrows.steer(target - paddle.centre.x, pong.key_speed()) {
            keys.handle(&pong, 0, gesture);
        }
        pong.step([keys.next_move(&pong, 0), bot.next_move(&pong, 1)], &mut Vec::new());
        if let Some(outcome) = pong.outcome() {
            return outcome;
        }
    }
}
