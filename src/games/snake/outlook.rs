//! What lies around the head, for a player who cannot see the board.

use super::Snake;
use crate::engine::Direction;

/// The first thing in a straight line from the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    Wall,
    Body,
    Food,
}

/// Where the food is and what is in the way, as seen from the head.
#[derive(Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The moves to the nearest food: along one axis, then the other.
    pub food: Vec<(Direction, usize)>,
    /// The first thing straight on, and the moves to it.
    pub ahead: (Sighting, usize),
    /// The turns that would end the round.
    pub blocked: Vec<Direction>,
}

impl Outlook {
    pub fn of(snake: &Snake) -> Self {
        let sides = [3, 1].map(|quarters| snake.heading().turned(quarters));
        let is_blocked =
            |&side: &Direction| matches!(look(snake, side), (Sighting::Wall | Sighting::Body, 1));
        Self {
            food: way_to_food(snake),
            ahead: look(snake, snake.heading()),
            blocked: sides.into_iter().filter(is_blocked).collect(),
        }
    }
}

// A clear line around a wrapping board ends at the head itself, so this always finds something.
fn look(snake: &Snake, direction: Direction) -> (Sighting, usize) {
    let mut cell = snake.head();
    let mut moves = 0;
    loop {
        moves += 1;
        match snake.board().neighbour(cell, direction) {
            None => return (Sighting::Wall, moves),
            Some(next) if snake.board().is_wall(next) => return (Sighting::Wall, moves),
            Some(next) if snake.is_deadly(next) => return (Sighting::Body, moves),
            Some(next) if snake.food().contains(&next) => return (Sighting::Food, moves),
            Some(next) => cell = next,
        }
    }
}

fn way_to_food(snake: &Snake) -> Vec<(Direction, usize)> {
    let (x, y) = snake.board().position(snake.head());
    let positions = snake.food().iter().map(|&food| snake.board().position(food));
    let nearest = positions.min_by_key(|food| food.0.abs_diff(x) + food.1.abs_diff(y));
    let (food_x, food_y) = nearest.unwrap_or((x, y));
    let leg = |from: usize, to: usize, onward: Direction| {
        (if to > from { onward } else { onward.opposite() }, from.abs_diff(to))
    };
    [leg(x, food_x, Direction::Right), leg(y, food_y, Direction::Down)]
        .into_iter()
        .filter(|leg| leg.1 > 0)
        .collect()
}
