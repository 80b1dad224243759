//! The words for things that every screen names.

use crate::engine::{Direction, Strength};
use crate::input::Keymap;
use crate::replay::RankedScore;
use crate::route::{GameId, Query};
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

pub fn strength_name(strength: Strength, text: &Text) -> &'static str {
    match strength {
        Strength::Easy => text.easy,
        Strength::Normal => text.normal,
        Strength::Hard => text.hard,
    }
}

/// Milliseconds as minutes and seconds.
pub fn clock_time(milliseconds: u32) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// As [`clock_time`], with hundredths of a second.
pub fn precise_time(milliseconds: u32) -> String {
    format!("{}.{:02}", clock_time(milliseconds), milliseconds % 1000 / 10)
}

/// The milliseconds that a round took to reach its goal, if it had one and did.
pub fn time_to_goal(options: &Query, result: RankedScore) -> Option<u32> {
    options.get("goal").and(result.tiebreak).map(i32::unsigned_abs)
}

/// A record as it is shown: the time to its goal, or else its score.
pub fn result_text(options: &Query, result: RankedScore) -> String {
    time_to_goal(options, result).map_or(result.score.to_string(), precise_time)
}

/// The letter keys, as in "W A S D".
pub fn steering_keys(keymap: &Keymap) -> String {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    directions.map(|direction| keymap.label(direction)).join(" ")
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
