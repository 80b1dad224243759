//! Turns gestures into the paddle's move, and into launching or moving on.

use super::bot::Bot;
use super::{Action, Breakout, Input};
use crate::engine::{Controls, Direction, Gesture, Playable};
use crate::games::court::Slider;

/// The held keys, the action that is waiting for its step, and the bot.
#[derive(Clone, Default)]
pub struct BreakoutControls {
    slider: Slider,
    action: Option<Action>,
    bot: Bot,
}

impl Playable for Breakout {
    type Controls = BreakoutControls;
}

impl Controls<Breakout> for BreakoutControls {
    fn handle(&mut self, game: &Breakout, gesture: Gesture) {
        match gesture {
            Gesture::Act | Gesture::Press(_, Direction::Up) => self.action = Some(Action::Launch),
            Gesture::Skip => self.action = Some(Action::MoveOn),
            _ => self.slider.handle(gesture, &game.paddle, game.tuning.court.x),
        }
    }

    fn next_input(&mut self, game: &Breakout) -> Input {
        let slide = self.slider.next_move(&game.paddle, game.tuning.court.x, game.key_speed());
        Input { slide, action: self.action.take() }
    }

    fn autopilot(&mut self, game: &Breakout) -> Input {
        self.bot.play(game)
    }
}
