//! What lies around the head, for a player who cannot see the board.

use crate::engine::Direction;
use crate::games::snake::{Cell, Kind, SnakeGame};

/// The first thing in a straight line from the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    Wall,
    Body,
    /// Another snake.
    Rival,
    Item(Kind),
}

/// Where the food is and what is in the way, as seen from the head.
#[derive(Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// What is best to go for: gold, or else the nearest food, key or flag.
    pub prize: Kind,
    /// The moves to it: along one axis, then the other.
    pub way: Vec<(Direction, usize)>,
    /// The first thing straight on, and the moves to it.
    pub ahead: (Sighting, usize),
    /// The turns that would end the round.
    pub blocked: Vec<Direction>,
}

impl Surroundings {
    pub fn of(snake: &SnakeGame) -> Self {
        let body = snake.body();
        let sides = [3, 1].map(|quarters| body.heading.turned(quarters));
        let prizes = snake.items().iter().filter(|item| !item.kind.is_hazard());
        let prize = prizes.min_by_key(|item| {
            let moves: usize = way_to(snake, item.cell).iter().map(|leg| leg.1).sum();
            (item.kind != Kind::Gold, moves)
        });
        let is_blocked = |&side: &Direction| match look(snake, side) {
            (Sighting::Item(kind), moves) => kind.is_hazard() && moves == 1,
            (_, moves) => moves == 1,
        };
        Self {
            prize: prize.map_or(Kind::Food, |prize| prize.kind),
            way: prize.map(|prize| way_to(snake, prize.cell)).unwrap_or_default(),
            ahead: look(snake, body.heading),
            blocked: sides.into_iter().filter(is_blocked).collect(),
        }
    }
}

fn look(snake: &SnakeGame, direction: Direction) -> (Sighting, usize) {
    let (board, body) = (snake.board(), snake.body());
    let mut cell = body.head();
    let mut moves = 0;
    // A clear line around a wrapping board ends at the head itself, so this always finds something.
    loop {
        moves += 1;
        let Some(next) = board.neighbour(cell, direction).filter(|&next| !board.is_wall(next))
        else {
            return (Sighting::Wall, moves);
        };
        if let Some(item) = snake.item_at(next) {
            return (Sighting::Item(item.kind), moves);
        } else if snake.is_deadly(next) {
            let is_own = body.cells.contains(&next);
            return (if is_own { Sighting::Body } else { Sighting::Rival }, moves);
        }
        cell = next;
    }
}

fn way_to(snake: &SnakeGame, cell: Cell) -> Vec<(Direction, usize)> {
    let board = snake.board();
    let ((x, y), (to_x, to_y)) = (board.position(snake.body().head()), board.position(cell));
    let leg = |from: usize, to: usize, size: usize, onward: Direction| {
        let (way, gap) = (if to > from { onward } else { onward.opposite() }, from.abs_diff(to));
        if board.wraps && 2 * gap > size { (way.opposite(), size - gap) } else { (way, gap) }
    };
    [leg(x, to_x, board.width, Direction::Right), leg(y, to_y, board.height, Direction::Down)]
        .into_iter()
        .filter(|leg| leg.1 > 0)
        .collect()
}
