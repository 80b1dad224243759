//! The habit that shows in how each rival moves.

use super::Character;
use crate::engine::Direction;
use crate::games::snake::SnakeGame;

// In hundredths of one step towards food. Each decides between moves that are about as good, and none
// outweighs a danger.
const TURN: i32 = 140;
const STEP_BY_A_SNAKE: i32 = 130;
/// Bandit follows a head until it is this many cells away, and Zip runs from one until it is this many.
const STALKING_DISTANCE: usize = 3;
const SHY_DISTANCE: usize = 8;

impl Character {
    /// How much it likes snake `index` to go this way, apart from all that a rival's strength weighs.
    pub(super) fn liking(self, game: &SnakeGame, index: usize, way: Direction) -> i32 {
        let (board, body) = (game.board(), &game.bodies()[index]);
        let Some(cell) = board.neighbour(body.head(), way) else { return 0 };
        let others =
            game.bodies().iter().filter(|other| other.is_alive() && other.head() != body.head());
        let nearest = others.map(|other| board.distance(cell, other.head())).min().unwrap_or(0);
        match self {
            Self::Dotty => TURN * i32::from(way != body.heading),
            Self::Bandit => -STEP_BY_A_SNAKE * nearest.max(STALKING_DISTANCE) as i32,
            Self::Zip => STEP_BY_A_SNAKE * nearest.min(SHY_DISTANCE) as i32,
        }
    }
}
