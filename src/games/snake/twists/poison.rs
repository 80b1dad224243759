//! A poisoned fruit comes with each food. It costs cells and points, or else the snake's life.

use super::Effect;
use crate::games::snake::{Body, Item, Kind, Snake};

const COST: usize = 3;
/// It lies this near its food if it can, in moves, since far away it would be in nobody's way.
const REACH: usize = 3;

pub struct Poison;

impl Effect for Poison {
    fn blocks(&self, world: &Snake, item: Item) -> bool {
        item.kind == Kind::Poison && world.body().length() < Body::SHORTEST + COST
    }

    fn on_eat(&self, world: &mut Snake, item: Item) {
        if item.kind == Kind::Poison {
            world.bodies[0].shorten(COST);
            world.score = world.score.saturating_sub(COST as u32);
        }
    }

    fn on_serve(&self, world: &mut Snake, serving: usize) {
        let food = world.serving(serving)[0].cell;
        let (is_fair, board) = (world.fair_for_hazard(), world.board.clone());
        let is_near = |cell| board.distance(cell, food) <= REACH && is_fair(cell);
        if let Some(cell) = world.pick(is_near).or_else(|| world.pick(is_fair)) {
            world.add_item(Kind::Poison, cell, Some(serving));
        }
    }
}
