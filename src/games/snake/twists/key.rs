//! Food is locked, and solid, until its key is eaten.

use super::Effect;
use crate::games::snake::{Item, Kind, Snake};

pub struct Key;

impl Effect for Key {
    fn blocks(&self, _: &Snake, item: Item) -> bool {
        item.kind == Kind::Locked
    }

    fn on_eat(&self, world: &mut Snake, key: Item) {
        for item in &mut world.items {
            if key.kind == Kind::Key && item.kind == Kind::Locked && item.serving == key.serving {
                item.kind = Kind::Food;
            }
        }
    }

    /// On a board too crowded to lock it fairly, the food stays open.
    fn on_serve(&self, world: &mut Snake, serving: usize) {
        let open = world.items.clone();
        if lock(world, serving).is_none() {
            world.items = open;
        }
    }
}

fn lock(world: &mut Snake, serving: usize) -> Option<()> {
    for food in world.serving(serving).into_iter().filter(|item| item.kind == Kind::Food) {
        world.items.retain(|item| item.id != food.id);
        let is_fair = world.fair_for_hazard();
        let cell = if is_fair(food.cell) { food.cell } else { world.pick(is_fair)? };
        world.add_item(Kind::Locked, cell, Some(serving));
    }
    let free = world.free_cells();
    let cell = world.pick(|cell| free[cell])?;
    world.add_item(Kind::Key, cell, Some(serving));
    Some(())
}
