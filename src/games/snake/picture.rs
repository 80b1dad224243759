//! What each cell shows. Looks are coarse on mode, so that a move changes few cells.

use super::{Cell, Snake};
use crate::engine::Direction;

/// Shades from neck to tail. A move changes one cell per shade, at any length.
const SHADES: usize = 12;
const GLOW_REACH: [(Direction, u8); 4] =
    [(Direction::Left, 4), (Direction::Right, 4), (Direction::Up, 3), (Direction::Down, 3)];

/// The main thing that a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    Head(Direction),
    Body {
        shade: u8,
    },
    Wall,
    Food,
    Glow {
        distance: u8,
    },
}

/// Everything that decides how one cell is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub content: Content,
    /// The body runs on into the cell to the right, so no grid line parts the two.
    pub joins_right: bool,
    pub joins_below: bool,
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
    paint_body(&mut looks, snake);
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
            let along = |at: usize, by: isize| at.wrapping_add_signed(by * isize::from(distance));
            let (x, y) = (along(x, dx), along(y, dy));
            if x >= board.width || y >= board.height {
                break;
            }
            let content = &mut looks[board.cell(x, y)].content;
            match *content {
                Content::Glow { distance: other } if other < distance => {}
                Content::Empty | Content::Glow { .. } => *content = Content::Glow { distance },
                _ => {}
            }
        }
    }
}

fn paint_body(looks: &mut [Look], snake: &Snake) {
    let body = snake.body();
    looks[snake.head()].content = Content::Head(snake.heading());
    for (index, (&ahead, &cell)) in body.iter().zip(body.iter().skip(1)).enumerate() {
        let shade = (index * SHADES / (body.len() - 2)).min(SHADES - 1);
        looks[cell].content = Content::Body { shade: shade as u8 };
        let first = &mut looks[ahead.min(cell)];
        first.joins_right |= ahead.abs_diff(cell) == 1;
        first.joins_below |= ahead.abs_diff(cell) == snake.board().width;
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
        let at = |x, y| looks[snake.board().cell(x, y)].content;
        assert_eq!(
            looks.iter().filter(|look| matches!(look.content, Content::Glow { .. })).count(),
            14
        );
        assert_eq!([at(8, 16), at(4, 13)], [4, 3].map(|distance| Content::Glow { distance }));
    }

    #[test]
    fn the_body_fades_from_neck_to_tail_at_any_length() {
        for length in 3..448 {
            let snake =
                Snake::new(&Config { length: Some(length), ..Config::new(Mode::Wrap) }, 1, 1);
            let looks = paint(&snake, None);
            let shade = |&cell: &Cell| match looks[cell].content {
                Content::Body { shade } => Some(usize::from(shade)),
                _ => None,
            };
            let shades: Vec<_> = snake.body().iter().filter_map(shade).collect();
            assert!(shades.is_sorted());
            assert_eq!((shades[0], shades[length - 2]), (0, SHADES - 1));
        }
    }
}
