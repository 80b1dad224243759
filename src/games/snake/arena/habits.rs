//! The habit that shows in how each rival moves.

use super::Character;

// In hundredths of one step towards food. Each decides between moves that are about as good, and none
// outweighs a danger.
const TURN: i32 = 140;
const STEP_BY_A_SNAKE: i32 = 130;
/// Bandit follows a head until it is this many cells away, and Zip runs from one until it is this many.
const STALKING_DISTANCE: usize = 3;
const SHY_DISTANCE: usize = 8;

impl Character {
    /// How much it likes a move that ends this many cells from the `nearest` other head, apart from all that
    /// a rival's strength weighs.
    pub(super) fn liking(self, is_turn: bool, nearest: usize) -> i32 {
        match self {
            Self::Dotty => TURN * i32::from(is_turn),
            Self::Bandit => -STEP_BY_A_SNAKE * nearest.max(STALKING_DISTANCE) as i32,
            Self::Zip => STEP_BY_A_SNAKE * nearest.min(SHY_DISTANCE) as i32,
        }
    }
}
