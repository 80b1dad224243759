//! Every fifth food brings a golden one, for a short time.

use super::Effect;
use crate::games::snake::{Item, Kind, Snake};

const EVERY: u32 = 5;
const WORTH: u32 = 5;
/// It stays for half as long again as the way to it takes, and this many moves more.
const SPARE_MOVES: usize = 8;

pub struct Gold;

impl Effect for Gold {
    fn on_eat(&self, world: &mut Snake, item: Item) {
        if item.kind == Kind::Gold {
            world.score += WORTH;
        }
    }

    fn on_move(&self, world: &mut Snake) {
        for item in &mut world.items {
            item.moves_left = item.moves_left.map(|moves| moves - 1);
        }
        world.items.retain(|item| item.moves_left != Some(0));
    }

    fn after_meal(&self, world: &mut Snake) {
        if !world.meals.is_multiple_of(EVERY) {
            return;
        }
        let free = world.free_cells();
        let moves_to = world.board.flood(world.body().head(), |cell, _| free[cell]);
        if let Some(cell) = world.pick(|cell| moves_to[cell].is_some_and(|moves| moves > 0)) {
            let time = moves_to[cell].map(|moves| moves * 3 / 2 + SPARE_MOVES);
            world.add_item(Kind::Gold, cell, None).moves_left = time;
        }
    }
}
