//! Every second food leaves a wall.

use super::Effect;
use crate::games::snake::Snake;

pub struct Walls;

impl Effect for Walls {
    fn after_meal(&self, world: &mut Snake) {
        if world.meals.is_multiple_of(2)
            && let Some(cell) = world.pick(world.fair_for_hazard())
        {
            world.board.add_wall(cell);
        }
    }
}
