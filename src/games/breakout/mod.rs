//! Breakout.

mod bot;
mod brick;
mod campaign;
mod catch;
mod config;
mod controls;
mod flight;
mod input;
pub mod levels;
mod pickup;
mod powers;
mod rules;
mod strike;
mod tally;
mod tuning;
mod wall;

pub use bot::BreakoutBot;
pub use brick::{Brick, BrickKind};
pub use campaign::{Campaign, MOST_MADE_LEVELS, SetSource};
pub use config::{Config, Mode, ModeName};
pub use controls::BreakoutControls;
pub use input::{Action, Input};
pub use pickup::{Effect, Pickup};
pub use powers::{CAPSULE, Capsule, SHOT};
pub use rules::Breakout;
pub use tally::Tally;
pub use tuning::Tuning;
pub use wall::Wall;
