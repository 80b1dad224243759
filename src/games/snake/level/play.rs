//! What a level adds to the world: its start, its drawn food, and its exit.

use std::rc::Rc;

use super::Level;
use crate::engine::{Cue, Direction, Event};
use crate::games::snake::{Body, Config, Kind, SnakeGame};

impl SnakeGame {
    /// The level's rules and seed take the place of the round's.
    pub fn on_level(level: Rc<Level>, config: &Config) -> Self {
        let config = Config { rules: level.rules, ..config.clone() };
        let mut game = Self::empty(level.board.clone(), &config, level.seed);
        let heading = level.board.direction(level.body[1], level.body[0]);
        let body = Body::new(&level.board, level.body.clone(), heading.unwrap_or(Direction::Right));
        game.bodies.push(body);
        for piece in &level.pieces {
            game.add_item(piece.kind, piece.cell, piece.serving);
        }
        game.has_drawn_food = true;
        game.level = Some(level);
        game.serve();
        game
    }

    pub fn level(&self) -> Option<&Rc<Level>> {
        self.level.as_ref()
    }

    /// Whether the food on the board is still that which the level drew.
    pub fn has_drawn_food(&self) -> bool {
        self.has_drawn_food
    }

    pub fn is_exit_open(&self) -> bool {
        self.items.iter().any(|item| item.kind == Kind::Exit) || self.has_left_by_exit()
    }

    pub(in crate::games::snake) fn has_left_by_exit(&self) -> bool {
        self.body().eaten.is_some_and(|item| item.kind == Kind::Exit)
    }

    /// Only drawn poison stays, so that the exit is the one thing left to go for.
    pub(in crate::games::snake) fn open_exit(&mut self, events: &mut Vec<Event>) {
        if let Some(exit) = self.level().and_then(|level| level.exit)
            && !self.is_exit_open()
        {
            self.items.retain(|item| item.kind == Kind::Poison && item.serving.is_none());
            self.has_drawn_food = false;
            self.add_item(Kind::Exit, exit, None);
            events.push(self.event(Cue::Unlock, exit));
        }
    }
}
