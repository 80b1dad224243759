//! Who moves which paddle.

use super::opponent::{AUTOPILOT, anticipate, follow};
use super::{COURT, Mode, Pong};
use crate::engine::{Bot, Controls, Gesture, Playable, Seat, Seating, Strength};
use crate::games::court::{End, Slider};

impl Playable for Pong {
    type Controls = PongControls;
    type Bot = PongBot;

    /// The first seat is the bottom paddle.
    fn seating(&self) -> Seating {
        let players = match self.config.mode {
            Mode::Classic | Mode::Match(_) => 1,
            Mode::Versus => 2,
        };
        Seating { players, seats: 2 }
    }
}

#[derive(Clone, Default)]
pub struct PongControls(Slider);

impl Controls<Pong> for PongControls {
    fn handle(&mut self, _: &Pong, _: Seat, gesture: Gesture) {
        self.0.handle(gesture, COURT.x);
    }

    fn next_move(&mut self, pong: &Pong, seat: Seat) -> i16 {
        self.0.next_move(&pong.paddles[seat], COURT.x, pong.key_speed())
    }
}

#[derive(Clone, Default)]
pub struct PongBot;

impl Bot<Pong> for PongBot {
    fn next_move(&mut self, pong: &Pong, seat: Seat) -> i16 {
        if seat == End::Bottom as Seat {
            return anticipate(pong, End::Bottom, &AUTOPILOT);
        }
        match pong.config.mode {
            Mode::Classic => follow(pong),
            Mode::Match(strength) => anticipate(pong, End::Top, &strength.into()),
            Mode::Versus => anticipate(pong, End::Top, &Strength::Normal.into()),
        }
    }
}
