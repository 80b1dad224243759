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

/// Milliseconds as minutes and seconds.
pub fn clock_time(milliseconds: u32) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The game's name drawn out, in three parts: before a corner, on it, and after it.
pub fn bent_name(game: GameId, text: &Text) -> impl Iterator<Item = &'static str> {
    let name = match game {
        GameId::Snake => text.snake_bent,
        GameId::Pong => text.pong_bent,
        GameId::Breakout => text.breakout_bent,
    };
    name.split('|')
}
