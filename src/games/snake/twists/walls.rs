//! Every second food leaves a wall.

use super::TwistHooks;
use crate::games::snake::SnakeGame;

pub struct Walls;

impl TwistHooks for Walls {
    fn after_meal(&self, game: &mut SnakeGame) {
        if game.meals.is_multiple_of(2)
            && let Some(cell) = game.pick(game.fair_for_hazard())
        {
            game.board.add_wall(cell);
        }
    }
}
