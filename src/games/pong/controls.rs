//! Who moves which paddle.

use super::computer::{Smasher, Style, plain};
use super::{Mode, Move, Pong, Strength};
use crate::engine::{Bot, Controls, Direction, Gesture, Playable, Seat, Seating};
use crate::games::court::{End, Slider};

impl Playable for Pong {
    type Controls = PongControls;
    type Bot = PongBot;

    /// The first seat is the bottom paddle.
    fn seating(&self) -> Seating {
        let players = match self.config.mode {
            Mode::Classic | Mode::Match { .. } | Mode::Ladder(_) => 1,
            Mode::Versus { .. } => 2,
        };
        Seating { players, seats: 2 }
    }
}

#[derive(Clone, Default)]
pub struct PongControls {
    slider: Slider,
    /// The press waits here for its step.
    swings: bool,
}

impl Controls<Pong> for PongControls {
    fn handle(&mut self, pong: &Pong, seat: Seat, gesture: Gesture) {
        let towards_net = [Direction::Up, Direction::Down][seat];
        let swings = match gesture {
            Gesture::Tap(_) | Gesture::Press(_, Direction::Up) => true,
            Gesture::Press(_, way) | Gesture::Flick(_, way) => way == towards_net,
            // Two players could not tell whose Space it was.
            Gesture::Act => pong.seating().players == 1,
            _ => false,
        };
        self.swings |= swings && pong.config.mode.has_smash();
        self.slider.handle(gesture, pong.tuning.court_size.x);
    }

    fn next_move(&mut self, pong: &Pong, seat: Seat) -> Move {
        let (paddle, longest) = (&pong.paddles[seat], pong.arms[seat].longest_slide());
        Move {
            slide: self.slider.next_move_within(
                longest,
                paddle,
                pong.tuning.court_size.x,
                pong.key_speed(),
            ),
            swings: std::mem::take(&mut self.swings),
        }
    }
}

#[derive(Clone, Default)]
pub struct PongBot(Smasher);

impl Bot<Pong> for PongBot {
    fn next_move(&mut self, pong: &Pong, seat: Seat) -> Move {
        let (end, mode) = (End::BOTH[seat], pong.config.mode);
        let strength =
            if let Mode::Match { opponent, .. } = mode { opponent } else { Strength::Normal };
        // Versus has no opponent's end, and either player of a live match may be replaced.
        let is_autopilot = end == End::Bottom && pong.seating().players == 1;
        if mode.has_smash() {
            let style = match pong.config.rung() {
                _ if is_autopilot => Style::AUTOPILOT,
                Some(rung) => rung.into(),
                None => strength.into(),
            };
            return self.0.next_move(pong, end, &style);
        }
        Move::sliding(match mode {
            _ if is_autopilot => plain::anticipate(pong, end, &plain::AUTOPILOT),
            Mode::Classic => plain::follow(pong),
            _ => plain::anticipate(pong, end, &strength.into()),
        })
    }
}
