//! The route that a hint draws.

use crate::engine::Direction;
use crate::games::snake::{Cell, SnakeGame};

/// Each cell that the head enters on its way through the states `ahead`, and the way that it goes in.
pub fn route<'a>(
    present: &'a SnakeGame,
    ahead: impl Iterator<Item = &'a SnakeGame>,
) -> Vec<(Cell, Direction)> {
    let mut before = present;
    let steps = ahead.map_while(|after| {
        let before = std::mem::replace(&mut before, after);
        let way = way_between(before, after)?;
        Some((before.board().neighbour(before.body().head(), way)?, way))
    });
    steps.collect()
}

/// `None` for a move that kills.
pub fn way_between(before: &SnakeGame, after: &SnakeGame) -> Option<Direction> {
    let body = after.body();
    match body.eaten {
        _ if !body.is_alive() => None,
        // A meal may carry the head through a portal, or swap the snake's ends.
        Some(item) => before.board().direction(before.body().head(), item.cell),
        None => Some(body.heading),
    }
}
