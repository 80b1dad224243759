//! Keys, mouse and touch as one whole-unit paddle move per step, which is what a replay stores.

use super::{Paddle, per_step};
use crate::engine::{Controller, Direction, Gesture};

const KEY_SPEED: f64 = 400.0;
/// The share of the ball's gain in speed that the keys gain too.
const KEY_GAIN: f64 = 0.6;
/// A key reaches full speed over this many steps, so that a tap is a fine adjustment.
const RAMP_STEPS: u32 = 4;

/// Units a step.
pub fn key_speed(ball_speed: f64, serve_speed: f64) -> f64 {
    per_step(KEY_SPEED + KEY_GAIN * (ball_speed - serve_speed).max(0.0))
}

/// The keys held and the distance still to move, for one player's paddle.
#[derive(Clone, Default)]
pub struct Slider {
    /// The latest is last, and wins.
    held: Vec<(Controller, Direction)>,
    /// A press counts for one step even if it is released before that step.
    pressed: Option<Direction>,
    steps_held: u32,
    /// Units still to move. Its fraction carries over from step to step.
    owed: f64,
    /// Where the mouse was last, unless a key or a finger has taken over since. A paddle that could not
    /// follow it at the time does so later.
    aim: Option<f64>,
}

impl Slider {
    pub fn handle(&mut self, gesture: Gesture, court_width: f64) {
        match gesture {
            Gesture::Press(controller, direction @ (Direction::Left | Direction::Right)) => {
                self.held.retain(|&key| key != (controller, direction));
                self.held.push((controller, direction));
                self.pressed = Some(direction);
                self.steps_held = 0;
            }
            Gesture::Hold(controller, direction @ (Direction::Left | Direction::Right))
                if !self.held.contains(&(controller, direction)) =>
            {
                self.held.push((controller, direction));
            }
            Gesture::Release(controller, direction) => {
                self.held.retain(|&key| key != (controller, direction))
            }
            Gesture::ReleaseAll => *self = Self::default(),
            Gesture::PointAt(x) if self.held.is_empty() => {
                self.aim = Some(x * court_width);
            }
            Gesture::Drag(_, by) => {
                self.aim = None;
                self.owed += by * court_width;
            }
            _ => {}
        }
    }

    pub fn next_move(&mut self, paddle: &Paddle, court_width: f64, key_speed: f64) -> i16 {
        if let Some(direction) = self.pressed.take().or(self.held.last().map(|key| key.1)) {
            self.steps_held = (self.steps_held + 1).min(RAMP_STEPS);
            let speed = key_speed * f64::from(self.steps_held) / f64::from(RAMP_STEPS);
            self.owed += speed * direction.offset().0 as f64;
            self.aim = None;
        } else if let Some(x) = self.aim {
            self.owed = x - paddle.centre.x;
        }
        let possible = paddle.move_to(paddle.centre.x + self.owed, court_width);
        // Truncated, since a rounded half would be paid back and forth for ever.
        self.owed = possible.fract();
        possible as i16
    }

    /// As [`Self::next_move`], for a paddle that can slide at most `longest` units. What a finger has
    /// asked for beyond that is still owed, so that the paddle catches up with it.
    pub fn next_move_within(
        &mut self,
        longest: i16,
        paddle: &Paddle,
        court_width: f64,
        key_speed: f64,
    ) -> i16 {
        let wanted = self.next_move(paddle, court_width, key_speed.min(longest.into()));
        let slide = wanted.clamp(-longest, longest);
        self.owed += f64::from(wanted - slide);
        slide
    }
}
