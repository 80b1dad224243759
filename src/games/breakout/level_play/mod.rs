//! Classic and the campaign: levels in a fixed order, with pick-ups.

mod bot;
mod catch;
mod course;
mod flight;
mod powers;
mod state;
mod strike;
mod tally;

pub use bot::LevelBot;
pub use powers::{CAPSULE, Capsule, SHOT};
pub use state::LevelPlay;
pub use tally::Tally;
