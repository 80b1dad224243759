//! Food steps away from the head on every third move.

use super::TwistHooks;
use crate::games::snake::{Kind, SnakeGame};

const EVERY: usize = 3;

pub struct Flee;

impl TwistHooks for Flee {
    fn on_move(&self, game: &mut SnakeGame) {
        if !game.body().moves.is_multiple_of(EVERY) {
            return;
        }
        let mut free = game.free_cells();
        for index in 0..game.items.len() {
            let food = game.items[index];
            if food.kind != Kind::Food {
                continue;
            }
            let board = &game.board;
            let from_head = |cell| board.distance(game.body().head(), cell);
            // It never crosses an edge, so it can be cornered there.
            let is_beside = |cell: usize| [1, board.width].contains(&cell.abs_diff(food.cell));
            let away = board
                .neighbours(food.cell)
                .filter(|&cell| {
                    free[cell] && is_beside(cell) && from_head(cell) > from_head(food.cell)
                })
                .max_by_key(|&cell| {
                    let (across, down) = board.gap(game.body().head(), cell);
                    across.max(down)
                });
            if let Some(cell) = away {
                game.items[index].cell = cell;
                free[cell] = false;
                // Drawn food may lie in a dead end, to which no other may flee.
                free[food.cell] = game.level().is_none_or(|level| level.is_open_ground(food.cell));
            }
        }
        debug_assert_eq!(free, game.free_cells());
    }
}
