//! A bot that takes the safe move nearest to the food.

use strum::VariantArray;

use super::Snake;
use crate::engine::Direction;

pub fn choose(snake: &Snake) -> Option<Direction> {
    let board = snake.board();
    let (food_x, food_y) = board.position(*snake.food().first()?);
    let distance = |direction| {
        let cell =
            board.neighbour(snake.head(), direction).filter(|&cell| !snake.is_deadly(cell))?;
        let (x, y) = board.position(cell);
        Some((x.abs_diff(food_x) + y.abs_diff(food_y), direction))
    };
    Direction::VARIANTS
        .iter()
        .copied()
        .filter_map(distance)
        .min_by_key(|option| option.0)
        .map(|option| option.1)
}
