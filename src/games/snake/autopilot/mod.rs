//! Plays Snake from what a player sees. docs/autopilot.md explains the method.

mod forager;
mod horizon;
mod planner;
mod streets;
mod survival;
mod trail;

use std::rc::Rc;

use streets::Streets;
use trail::Trail;

use super::{Cell, Item, SnakeGame, Twist};
use crate::engine::Direction;

/// The computer player, with the route that it is following.
#[derive(Clone, Default)]
pub struct Autopilot {
    streets: Option<Rc<Streets>>,
    /// The cells still to enter, the next one last.
    route: Vec<Cell>,
    /// The ids and cells of the items that the route was planned with.
    items: Vec<(u32, Cell)>,
    meals: u32,
    moves_since_meal: usize,
}

impl Autopilot {
    pub fn choose(&mut self, game: &SnakeGame) -> Option<Direction> {
        self.moves_since_meal =
            if self.meals == game.meals { self.moves_since_meal + 1 } else { 0 };
        self.meals = game.meals;
        let items = game.items().iter().map(|&Item { id, cell, .. }| (id, cell)).collect();
        if self.route.is_empty() || self.items != items {
            self.items = items;
            self.route = self
                .plan_on_streets(game)
                .unwrap_or_else(|| forager::plan(game, self.moves_since_meal));
        }
        game.board().direction(game.body().head(), self.route.pop()?)
    }

    /// `None` where a level, inner walls, twists or the body as it lies do not fit the streets.
    fn plan_on_streets(&mut self, game: &SnakeGame) -> Option<Vec<Cell>> {
        let changes_play = |twist| twist != Twist::Fog;
        let has_own_board = game.level().is_some() || game.board().has_walls();
        if has_own_board || game.rules().twists.iter().any(changes_play) {
            return None;
        }
        let streets = self.streets.get_or_insert_with(|| Rc::new(Streets::new(game.board())));
        let trail = Trail::of(streets, game.body().cells.iter().rev().copied())?;
        Some(planner::plan(streets, &trail, &game.prizes()))
    }
}
