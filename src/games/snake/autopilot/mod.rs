//! Plays Snake from what a player sees. docs/autopilot.md explains the method.

mod forager;
mod horizon;
mod planner;
mod streets;
mod trail;

use std::rc::Rc;

use super::{Cell, Mode, Snake};
use crate::engine::Direction;
use streets::Streets;
use trail::Trail;

/// The computer player, with the route that it is following.
#[derive(Clone, Default)]
pub struct Autopilot {
    streets: Option<Rc<Streets>>,
    /// The cells still to enter, the next one last.
    route: Vec<Cell>,
    length: usize,
    moves_since_meal: usize,
}

impl Autopilot {
    pub fn choose(&mut self, snake: &Snake) -> Option<Direction> {
        let length = snake.body().len();
        self.moves_since_meal = if self.length == length { self.moves_since_meal + 1 } else { 0 };
        self.length = length;
        if self.route.is_empty() {
            self.route = self
                .plan_on_streets(snake)
                .unwrap_or_else(|| forager::plan(snake, self.moves_since_meal));
        }
        snake.board().direction(snake.head(), self.route.pop()?)
    }

    /// `None` where inner walls, portals or the body as it lies do not fit the streets.
    fn plan_on_streets(&mut self, snake: &Snake) -> Option<Vec<Cell>> {
        if matches!(snake.config().mode, Mode::Maze | Mode::Portal) {
            return None;
        }
        let streets = self.streets.get_or_insert_with(|| Rc::new(Streets::new(snake.board())));
        let trail = Trail::of(streets, snake.body().iter().rev().copied())?;
        Some(planner::plan(streets, &trail, snake.food()))
    }
}
