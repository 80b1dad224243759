//! What a twist can do.

use crate::games::snake::{Item, SnakeGame};

/// The moments at which a twist can act, in the order in which a step reaches them.
pub trait TwistHooks {
    /// Milliseconds to add before the next move.
    fn pause(&self, _game: &SnakeGame) -> u32 {
        0
    }

    /// Whether running into the item kills.
    fn blocks(&self, _game: &SnakeGame, _item: Item) -> bool {
        false
    }

    /// The head has moved onto the item, which is gone.
    fn on_eat(&self, _game: &mut SnakeGame, _item: Item) {}

    /// The snake has made a move, and lives.
    fn on_move(&self, _game: &mut SnakeGame) {}

    /// The food of a new serving has been placed.
    fn on_serve(&self, _game: &mut SnakeGame, _serving: usize) {}

    /// A food has been eaten, and the next has been served.
    fn after_meal(&self, _game: &mut SnakeGame) {}
}
