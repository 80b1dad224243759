//! Food steps away from the head on every third move.

use super::Effect;
use crate::games::snake::{Kind, Snake};

const EVERY: usize = 3;

pub struct Flee;

impl Effect for Flee {
    fn on_move(&self, world: &mut Snake) {
        if !world.body().moves.is_multiple_of(EVERY) {
            return;
        }
        for index in 0..world.items.len() {
            let food = world.items[index];
            if food.kind != Kind::Food {
                continue;
            }
            let (free, board) = (world.free_cells(), &world.board);
            let from_head = |cell| board.distance(world.body().head(), cell);
            // It never crosses an edge, so it can be cornered there.
            let is_beside = |cell: usize| [1, board.width].contains(&cell.abs_diff(food.cell));
            let away = board
                .neighbours(food.cell)
                .filter(|&cell| {
                    free[cell] && is_beside(cell) && from_head(cell) > from_head(food.cell)
                })
                .max_by_key(|&cell| {
                    let (across, down) = board.gap(world.body().head(), cell);
                    across.max(down)
                });
            if let Some(cell) = away {
                world.items[index].cell = cell;
            }
        }
    }
}
