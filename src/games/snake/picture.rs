//! What each cell of the grid holds.

use super::{Cell, Snake};
use crate::engine::Direction;

const GLOW_REACH: [(Direction, isize); 4] =
    [(Direction::Left, 4), (Direction::Right, 4), (Direction::Up, 3), (Direction::Down, 3)];

/// The main thing in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    Head(Direction),
    Body,
    Wall,
    Food,
    /// Nothing but the light of a food.
    Glow,
}

/// Everything that decides the classes of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub content: Content,
    pub fatal: bool,
    /// A raced snake passes over the cell.
    pub ghost: bool,
}

pub fn paint(snake: &Snake, ghost: Option<&Snake>) -> Vec<Look> {
    let ground = |cell| if snake.board().is_wall(cell) { Content::Wall } else { Content::Empty };
    let mut looks: Vec<_> = (0..snake.board().area())
        .map(|cell| Look { content: ground(cell), ..Look::default() })
        .collect();
    for &food in snake.food() {
        paint_food(&mut looks, snake, food);
    }
    for &cell in snake.body() {
        looks[cell].content = Content::Body;
    }
    looks[snake.head()].content = Content::Head(snake.heading());
    // A resumed race reads its ghost from storage, so that board is not trusted to match.
    for &cell in
        ghost.filter(|ghost| ghost.board().area() == looks.len()).into_iter().flat_map(Snake::body)
    {
        looks[cell].ghost = true;
    }
    if let Some(cell) = snake.fatal() {
        looks[cell].fatal = true;
    }
    looks
}

fn paint_food(looks: &mut [Look], snake: &Snake, food: Cell) {
    let board = snake.board();
    let (x, y) = board.position(food);
    looks[food].content = Content::Food;
    for (direction, reach) in GLOW_REACH {
        let (dx, dy) = direction.offset();
        for distance in 1..=reach {
            let (x, y) =
                (x.wrapping_add_signed(dx * distance), y.wrapping_add_signed(dy * distance));
            if x >= board.width || y >= board.height {
                break;
            }
            let content = &mut looks[board.cell(x, y)].content;
            if *content == Content::Empty {
                *content = Content::Glow;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;
    use crate::games::snake::{Config, Mode};

    #[test]
    fn food_casts_a_cross_of_light() {
        let snake = Snake::new(&Config::new(Mode::Classic), 1, 1);
        let looks = paint(&snake, None);
        let glows = |(x, y)| looks[snake.board().cell(x, y)].content == Content::Glow;
        assert_eq!(looks.iter().filter(|look| look.content == Content::Glow).count(), 14);
        assert_eq!([(8, 16), (9, 16), (4, 13), (4, 12)].map(glows), [true, false, true, false]);
    }
}
