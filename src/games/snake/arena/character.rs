//! Who the rivals are. `habits.rs` makes each one move in its own way.

use strum::{IntoStaticStr, VariantArray};

/// In the order of the seats, from the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    /// Zigzags.
    Dotty,
    /// Stalks the nearest snake.
    Bandit,
    /// Runs from any snake that comes near.
    Zip,
}
