//! The words for things that every screen names.

use crate::engine::Direction;
use crate::route::GameId;
use crate::text::Text;

pub fn game_name(game: GameId, text: &Text) -> &'static str {
    match game {
        GameId::Snake => text.snake,
        GameId::Pong => text.pong,
        GameId::Breakout => text.breakout,
    }
}

pub fn direction_name(direction: Direction, text: &Text) -> &'static str {
    match direction {
        Direction::Up => text.up,
        Direction::Right => text.right,
        Direction::Down => text.down,
        Direction::Left => text.left,
    }
}
