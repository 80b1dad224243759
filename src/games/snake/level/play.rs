//! What a level adds to the game: its start, its drawn food, and its exit.

use std::rc::Rc;

use super::Level;
use crate::engine::{Cue, Direction, Event};
use crate::games::snake::{Body, Cell, Config, Kind, ModeState, SnakeGame};

impl SnakeGame {
    /// The level's rules and seed take the place of the round's.
    pub fn on_level(level: Rc<Level>, config: &Config) -> Self {
        let mut game = Self::as_drawn(&level, config);
        game.mode = ModeState::Level { level, has_drawn_food: true };
        game.serve();
        game
    }

    pub(in crate::games::snake) fn as_drawn(level: &Level, config: &Config) -> Self {
        let mut game = Self::empty(level.board.clone(), level.rules, config, level.seed);
        let heading = level.board.direction(level.body[1], level.body[0]);
        let body = Body::new(&level.board, level.body.clone(), heading.unwrap_or(Direction::Right));
        game.bodies.push(body);
        for piece in &level.pieces {
            game.add_item(piece.kind, piece.cell, piece.serving);
        }
        game
    }

    /// Whether the food on the board is still that which the level drew.
    pub fn has_drawn_food(&self) -> bool {
        matches!(self.mode, ModeState::Level { has_drawn_food: true, .. } | ModeState::Puzzle(_))
    }

    pub(in crate::games::snake) fn end_drawn_food(&mut self) {
        if let ModeState::Level { has_drawn_food, .. } = &mut self.mode {
            *has_drawn_food = false;
        }
    }

    pub fn is_exit_open(&self) -> bool {
        self.items.iter().any(|item| item.kind == Kind::Exit) || self.has_left_by_exit()
    }

    /// The cell of the level's exit, until that opens.
    pub fn closed_exit(&self) -> Option<Cell> {
        if self.is_exit_open() { None } else { self.level()?.exit }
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
            self.end_drawn_food();
            self.add_item(Kind::Exit, exit, None);
            events.push(self.event(Cue::Unlock, exit));
        }
    }
}
