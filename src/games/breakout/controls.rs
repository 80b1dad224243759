//! Who plays: a person's gestures as the paddle's move and an action, or the computer.

use super::run::RunBot;
use super::{Action, Breakout, Input, LevelBot, Play};
use crate::engine::{Bot, Controls, Direction, Gesture, Playable, Seat, Seating};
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
            Gesture::Act | Gesture::Tap(_) | Gesture::Press(_, Direction::Up) => {
                self.action = Some(Action::Launch)
            }
            Gesture::Skip => self.action = Some(Action::MoveOn),
            Gesture::Choose(place) => self.action = Some(Action::Choose(place)),
            _ => self.slider.handle(gesture, game.court().x),
        }
    }

    fn next_move(&mut self, game: &Breakout, _: Seat) -> Input {
        let slide = self.slider.next_move(game.paddle(), game.court().x, game.key_speed());
        Input { slide, action: self.action.take() }
    }

    fn has_move(&self) -> bool {
        self.action.is_some()
    }
}

#[derive(Clone, Default)]
pub struct BreakoutBot {
    levels: LevelBot,
    run: RunBot,
}

impl Bot<Breakout> for BreakoutBot {
    fn next_move(&mut self, game: &Breakout, _: Seat) -> Input {
        match &game.play {
            Play::Levels(play) => self.levels.next_move(play),
            Play::Run(run) => self.run.next_move(run),
        }
    }
}
