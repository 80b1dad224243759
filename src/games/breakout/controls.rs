//! The player's hold on the paddle.

use super::Breakout;
use super::bot::Bot;
use crate::engine::{Controls, Direction, Gesture};
use crate::games::court::Slider;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Launch,
    MoveOn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub slide: i16,
    pub deed: Option<Deed>,
}

#[derive(Clone, Default)]
pub struct Handle {
    slider: Slider,
    deed: Option<Deed>,
    bot: Bot,
}

impl Controls<Breakout> for Handle {
    fn handle(&mut self, game: &Breakout, gesture: Gesture) {
        match gesture {
            Gesture::Act | Gesture::Press(_, Direction::Up) => self.deed = Some(Deed::Launch),
            Gesture::Skip => self.deed = Some(Deed::MoveOn),
            _ => self.slider.handle(gesture, &game.paddle, game.table.court.x),
        }
    }

    fn next_input(&mut self, game: &Breakout) -> Input {
        let slide = self.slider.next_move(&game.paddle, game.table.court.x, game.key_speed());
        Input { slide, deed: self.deed.take() }
    }

    fn autopilot(&mut self, game: &Breakout) -> Input {
        self.bot.play(game)
    }
}
