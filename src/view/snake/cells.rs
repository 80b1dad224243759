//! What each cell of the grid holds.

use strum::VariantArray;

use super::fixtures::Fixture;
use crate::engine::Direction;
use crate::games::snake::{Cell, Kind, SnakeGame};

/// The main thing in a cell. Snakes are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Empty,
    Head(u8, Direction),
    Body(u8),
    Wall,
    Item(Kind),
    Crate,
}

/// Everything that decides the classes of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub content: Content,
    /// What a puzzle has under the content.
    pub floor: Option<Fixture>,
    /// It lies in the cross of light that a food casts.
    pub in_cross: bool,
    /// The arena's walls are about to take it.
    pub closing: bool,
    pub fatal: bool,
    /// A raced snake passes over the cell.
    pub ghost: bool,
}

pub fn looks(game: &SnakeGame, ghost: Option<&SnakeGame>) -> Vec<Look> {
    let board = game.board();
    let ground = |cell| Look {
        content: if board.is_wall(cell) {
            Content::Wall
        } else if game.puzzle().is_some_and(|state| state.position.has_crate(cell)) {
            Content::Crate
        } else {
            Content::Empty
        },
        floor: game.puzzle().and_then(|state| Fixture::under(state, cell)),
        closing: game.arena().is_some_and(|arena| arena.is_closing(board, cell)),
        ..Look::default()
    };
    let mut looks: Vec<_> = (0..board.area()).map(ground).collect();
    for item in game.items() {
        looks[item.cell].content = Content::Item(item.kind);
        if item.shines() {
            paint_cross(&mut looks, game, item.cell);
        }
    }
    for (index, body) in (0..).zip(game.bodies()).filter(|(_, body)| game.is_on_the_board(body)) {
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
    if let Some(cell) = game.body().fatal {
        looks[cell].fatal = true;
    }
    looks
}

/// How many cells across and down an item's cross of light reaches.
pub fn cross_reach(game: &SnakeGame) -> (isize, isize) {
    // A level draws so many foods that their whole crosses would cover the board.
    if game.has_drawn_food() { (1, 1) } else { (4, 3) }
}

fn paint_cross(looks: &mut [Look], game: &SnakeGame, centre: Cell) {
    let board = game.board();
    let (x, y) = board.position(centre);
    let (across, down) = cross_reach(game);
    for direction in Direction::VARIANTS {
        let (dx, dy) = direction.offset();
        let reach = if dx == 0 { down } else { across };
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
    use crate::games::snake::{Config, ModeName};

    #[test]
    fn food_casts_a_cross_of_light() {
        let snake = SnakeGame::new(&Config::named(ModeName::Classic), 1, 1);
        let shown = looks(&snake, None);
        let glows = |look: &Look| look.in_cross && look.content == Content::Empty;
        assert_eq!(shown.iter().filter(|look| glows(look)).count(), 14);
        let glows_at = |(x, y)| glows(&shown[snake.board().cell(x, y)]);
        assert_eq!([(8, 16), (9, 16), (4, 13), (4, 12)].map(glows_at), [true, false, true, false]);
    }
}
