//! Computer players. Their moves are recorded like a person's, so tuning them breaks no replay.

pub(super) mod plain;
mod smasher;
mod styles;

pub use smasher::Smasher;
pub use styles::{Habit, Style};
