//! Food comes in pairs, and eating one carries the head to the other.

use super::Effect;
use crate::games::snake::{Cell, Item, Kind, Snake};

pub struct Portal;

impl Effect for Portal {
    fn on_serve(&self, world: &mut Snake, serving: usize) {
        world.add_food(serving);
    }
}

/// The other food of a pair.
pub fn twin(world: &Snake, food: Item) -> Option<Cell> {
    let is_twin = |other: &&Item| {
        other.id != food.id && other.serving == food.serving && other.kind == food.kind
    };
    let is_served_food = food.kind == Kind::Food && food.serving.is_some();
    world.items.iter().find(is_twin).filter(|_| is_served_food).map(|twin| twin.cell)
}
