//! Food is locked, and solid, until its key is eaten.

use super::TwistHooks;
use crate::games::snake::{Item, Kind, SnakeGame};

pub struct Key;

impl TwistHooks for Key {
    fn blocks(&self, _: &SnakeGame, item: Item) -> bool {
        item.kind == Kind::Locked
    }

    fn on_eat(&self, game: &mut SnakeGame, key: Item) {
        for item in &mut game.items {
            if key.kind == Kind::Key && item.kind == Kind::Locked && item.serving == key.serving {
                item.kind = Kind::Food;
            }
        }
    }

    /// On a board too crowded to lock it fairly, the food stays open.
    fn on_serve(&self, game: &mut SnakeGame, serving: usize) {
        let open = game.items.clone();
        if lock(game, serving).is_none() {
            game.items = open;
        }
    }
}

fn lock(game: &mut SnakeGame, serving: usize) -> Option<()> {
    for food in game.serving(serving).into_iter().filter(|item| item.kind == Kind::Food) {
        game.items.retain(|item| item.id != food.id);
        let is_fair = game.fair_for_hazard();
        let cell = if is_fair(food.cell) { food.cell } else { game.pick(is_fair)? };
        game.add_item(Kind::Locked, cell, Some(serving));
    }
    let free = game.free_cells();
    let cell = game.pick(|cell| free[cell])?;
    game.add_item(Kind::Key, cell, Some(serving));
    Some(())
}
