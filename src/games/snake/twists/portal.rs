//! Food comes in pairs, and eating one carries the head to the other.

use super::TwistHooks;
use crate::games::snake::{Cell, Item, Kind, SnakeGame};

pub struct Portal;

impl TwistHooks for Portal {
    fn on_serve(&self, game: &mut SnakeGame, serving: usize) {
        game.add_food(serving);
    }
}

/// The other food of a pair.
pub fn twin(game: &SnakeGame, food: Item) -> Option<Cell> {
    let is_twin = |other: &&Item| {
        other.id != food.id && other.serving == food.serving && other.kind == food.kind
    };
    let is_served_food = food.kind == Kind::Food && food.serving.is_some();
    if is_served_food { game.items.iter().find(is_twin).map(|twin| twin.cell) } else { None }
}
