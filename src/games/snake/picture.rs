//! What each cell of the grid holds.

use super::{Cell, Kind, Snake};
use crate::engine::Direction;

const GLOW_REACH: [(Direction, isize); 4] =
    [(Direction::Left, 4), (Direction::Right, 4), (Direction::Up, 3), (Direction::Down, 3)];

/// The main thing in a cell. Snakes are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    Head(u8, Direction),
    Body(u8),
    Wall,
    Item(Kind),
}

/// How much of a cell the fog lets through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    #[default]
    Lit,
    Dim,
    Dark,
}

/// Everything that decides the classes of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub content: Content,
    /// It lies in the cross of light that a food casts.
    pub in_cross: bool,
    pub light: Light,
    /// The arena's walls are about to take it.
    pub closing: bool,
    pub fatal: bool,
    /// A raced snake passes over the cell.
    pub ghost: bool,
}

pub fn paint(world: &Snake, ghost: Option<&Snake>) -> Vec<Look> {
    let board = world.board();
    let ground = |cell| Look {
        content: if board.is_wall(cell) { Content::Wall } else { Content::Empty },
        closing: world.arena().is_some_and(|arena| arena.is_closing(board, cell)),
        ..Look::default()
    };
    let mut looks: Vec<_> = (0..board.area()).map(ground).collect();
    for item in world.items() {
        looks[item.cell].content = Content::Item(item.kind);
        if item.shines() {
            paint_cross(&mut looks, world, item.cell);
        }
    }
    for (index, body) in (0..).zip(world.bodies()).filter(|(_, body)| world.is_on_the_board(body)) {
        for &cell in &body.cells {
            looks[cell].content = Content::Body(index);
        }
        looks[body.head()].content = Content::Head(index, body.heading);
    }
    // A resumed race reads its ghost from storage, so that board is not trusted to match.
    if let Some(ghost) = ghost.filter(|ghost| ghost.board().area() == looks.len()) {
        for &cell in &ghost.body().cells {
            looks[cell].ghost = true;
        }
    }
    if let Some(cell) = world.body().fatal {
        looks[cell].fatal = true;
    }
    for twist in world.twists() {
        twist.on_paint(world, &mut looks);
    }
    looks
}

fn paint_cross(looks: &mut [Look], world: &Snake, centre: Cell) {
    let board = world.board();
    let (x, y) = board.position(centre);
    for (direction, reach) in GLOW_REACH {
        let (dx, dy) = direction.offset();
        // A level draws so many foods that their whole crosses would cover the board.
        let reach = if world.has_drawn_food() { 1 } else { reach };
        for distance in 0..=reach {
            let (x, y) =
                (x.wrapping_add_signed(dx * distance), y.wrapping_add_signed(dy * distance));
            if x < board.width && y < board.height {
                looks[board.cell(x, y)].in_cross = true;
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
        let glows = |look: &Look| look.in_cross && look.content == Content::Empty;
        assert_eq!(looks.iter().filter(|look| glows(look)).count(), 14);
        let glows_at = |(x, y)| glows(&looks[snake.board().cell(x, y)]);
        assert_eq!([(8, 16), (9, 16), (4, 13), (4, 12)].map(glows_at), [true, false, true, false]);
    }
}
