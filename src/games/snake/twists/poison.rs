//! A poisoned fruit comes with each food. It costs cells and points, or else the snake's life.

use super::TwistHooks;
use crate::games::snake::{Body, Item, Kind, SnakeGame};

const COST: usize = 3;
/// It lies this near its food if it can, in moves, since far away it would be in nobody's way.
const REACH: usize = 3;

pub struct Poison;

impl TwistHooks for Poison {
    fn blocks(&self, game: &SnakeGame, item: Item) -> bool {
        item.kind == Kind::Poison && game.body().length() < Body::SHORTEST + COST
    }

    fn on_eat(&self, game: &mut SnakeGame, item: Item) {
        if item.kind == Kind::Poison {
            game.bodies[0].shorten(COST);
            game.score = game.score.saturating_sub(COST as u32);
        }
    }

    fn on_serve(&self, game: &mut SnakeGame, serving: usize) {
        let food = game.serving(serving)[0].cell;
        let (is_fair, board) = (game.fair_for_hazard(), game.board.clone());
        let is_near = |cell| board.distance(cell, food) <= REACH && is_fair(cell);
        if let Some(cell) = game.pick(is_near).or_else(|| game.pick(is_fair)) {
            game.add_item(Kind::Poison, cell, Some(serving));
        }
    }
}
