//! The computer in a game without smash and spin.

use crate::engine::Random;
use crate::games::court::{End, per_step};
use crate::games::pong::{Pong, Strength};

const FOLLOWER_SPEED: f64 = 400.0;

/// How well a computer player reacts, judges and aims.
pub struct Skill {
    /// Steps before it reacts to a stroke.
    reaction: u32,
    /// The standard deviation of its guess at the landing point, for a straight ball.
    error: f64,
    /// How much that grows for the widest ball, which is why angled shots win.
    angle_error: f64,
    /// The sideways heading that it tries to give its returns.
    attack: f64,
    /// Its top speed, as a share of what the keys allow.
    pace: f64,
}

pub const AUTOPILOT: Skill =
    Skill { reaction: 0, error: 0.0, angle_error: 0.0, attack: 0.7, pace: 3.0 };

impl From<Strength> for Skill {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Easy => {
                Self { reaction: 34, error: 26.0, angle_error: 18.0, attack: 0.0, pace: 0.8 }
            }
            Strength::Normal => {
                Self { reaction: 25, error: 17.0, angle_error: 14.0, attack: 0.1, pace: 1.0 }
            }
            Strength::Hard => {
                Self { reaction: 23, error: 15.0, angle_error: 14.0, attack: 0.15, pace: 1.0 }
            }
        }
    }
}

/// Classic's opponent: stays under the ball, as fast as it can.
pub fn follow(pong: &Pong) -> i16 {
    let (paddle, ball) = (&pong.paddles[End::Top as usize], &pong.shots[0].ball);
    paddle.approach(ball.centre.x, pong.tuning.court_size.x, per_step(FOLLOWER_SPEED))
}

/// Goes to where the ball will land, and back to the middle after its return.
pub fn anticipate(pong: &Pong, end: End, skill: &Skill) -> i16 {
    let ball = &pong.shots[0].ball;
    let paddle = &pong.paddles[end as usize];
    let (width, speed) = (pong.tuning.court_size.x, pong.key_speed() * skill.pace);
    if pong.steps_to_serve > 0 || !paddle.is_approached_by(ball) {
        return paddle.approach(width / 2.0, width, speed);
    }
    if ball.idle < skill.reaction || paddle.is_passed_by(ball) {
        return 0;
    }
    // Keyed by the stroke, so that it holds one opinion for the ball's whole flight.
    let mut random = Random::new(pong.seed, pong.strokes);
    let error = random.bell() * (skill.error + skill.angle_error * ball.heading.x.abs());
    let attack = skill.attack * (0.8 + 0.2 * random.spread()).copysign(random.spread());
    let landing = pong.landing(ball, end) + error;
    paddle.approach(paddle.stance(ball, landing, attack), width, speed)
}
