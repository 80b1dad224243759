//! Every fifth food brings a golden one, for a short time.

use super::TwistHooks;
use crate::games::snake::{Item, Kind, SnakeGame};

const EVERY: u32 = 5;
const WORTH: u32 = 5;
/// It stays for half as long again as the way to it takes, and this many moves more.
const SPARE_MOVES: usize = 8;

pub struct Gold;

impl TwistHooks for Gold {
    fn on_eat(&self, game: &mut SnakeGame, item: Item) {
        if item.kind == Kind::Gold {
            game.score += WORTH;
        }
    }

    fn on_move(&self, game: &mut SnakeGame) {
        for item in &mut game.items {
            item.moves_left = item.moves_left.map(|moves| moves - 1);
        }
        game.items.retain(|item| item.moves_left != Some(0));
    }

    fn after_meal(&self, game: &mut SnakeGame) {
        if !game.meals.is_multiple_of(EVERY) {
            return;
        }
        let free = game.free_cells();
        let moves_to = game.board.flood(game.body().head(), |cell, _| free[cell]);
        if let Some(cell) = game.pick(|cell| moves_to[cell].is_some_and(|moves| moves > 0)) {
            let time = moves_to[cell].map(|moves| moves * 3 / 2 + SPARE_MOVES);
            game.add_item(Kind::Gold, cell, None).moves_left = time;
        }
    }
}
