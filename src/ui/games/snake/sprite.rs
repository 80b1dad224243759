//! Putting a sprite on a cell, and timing its glide.

use glam::IVec2;
use yew::prelude::*;

use crate::engine::{Direction, Game};
use crate::games::snake::SnakeGame;
use crate::round::Round;

/// In milliseconds. A move that waits for a key is drawn briskly, and a very fast one not at all.
const UNTIMED_GLIDE: u32 = 90;
const SHORTEST_GLIDE: u32 = 30;

/// Sprites are drawn facing right. This many turns clockwise make one face `direction`.
pub fn quarter_turns(direction: Direction) -> i32 {
    direction as i32 - Direction::Right as i32
}

/// The style of a sprite that is one cell large.
pub fn cell_style(at: IVec2, quarter_turns: i32) -> String {
    format!(
        "transform:translate({}%,{}%) rotate({}deg)",
        at.x * 100,
        at.y * 100,
        quarter_turns * 90
    )
}

/// How long the last move takes to draw. It is fixed when that move is first rendered, so that a
/// pause stops the glide where it is. A move that is first seen in a pause is shown done, and so is the one
/// that an undo has gone back to.
#[hook]
pub fn use_glide(
    game: Option<&SnakeGame>,
    step_fraction: Option<f64>,
    round: &Round<SnakeGame>,
) -> Option<u32> {
    let moves = game.and_then(|game| game.bodies().iter().map(|body| body.moves).max());
    *use_memo(moves, |&moves| {
        let (Some(game), Some(1..)) = (game, moves) else { return None };
        let is_running =
            step_fraction.is_some() && !round.awaits_direction() || game.outcome().is_some();
        let waits_for_keys = game.is_turn_based() && !round.pilot().is_watched();
        let time = if waits_for_keys { UNTIMED_GLIDE } else { round.real_time(game.move_time()) };
        (is_running && !round.has_just_undone() && time >= SHORTEST_GLIDE).then_some(time)
    })
}
