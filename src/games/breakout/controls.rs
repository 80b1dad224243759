//! Turns gestures into the paddle's move, and into launching or moving on.

use super::{Action, Breakout, BreakoutBot, Input};
use crate::engine::{Controls, Direction, Gesture, Playable, Seat, Seating};
use crate::games::court::Slider;

impl Playable for Breakout {
    type Controls = BreakoutControls;
    type Bot = BreakoutBot;

    fn seating(&self) -> Seating {
        Seating { players: 1, seats: 1 }
    }
}

#[derive(Clone, Default)]
pub struct BreakoutControls {
    slider: Slider,
    /// It waits here for its step.
    action: Option<Action>,
}

impl Controls<Breakout> for BreakoutControls {
    fn handle(&mut self, game: &Breakout, _: Seat, gesture: Gesture) {
        match gesture {
            Gesture::Act | Gesture::Press(_, Direction::Up) => self.action = Some(Action::Launch),
            Gesture::Skip => self.action = Some(Action::MoveOn),
            _ => self.slider.handle(gesture, game.tuning.court.x),
        }
    }

    fn next_move(&mut self, game: &Breakout, _: Seat) -> Input {
        let slide = self.slider.next_move(&game.paddle, game.tuning.court.x, game.key_speed());
        Input { slide, action: self.action.take() }
    }
}
