//! Breakout.

mod brick;
mod campaign;
mod config;
mod controls;
mod game;
mod input;
mod level_play;
pub mod levels;
mod mover;
mod pickup;
pub mod run;
mod tuning;
mod wall;

pub use brick::{Brick, BrickKind};
pub use campaign::{Campaign, MOST_MADE_LEVELS, SetSource};
pub use config::{Config, Mode, ModeName};
pub use controls::{BreakoutBot, BreakoutControls};
pub use game::{Breakout, Play};
pub use input::{Action, Input};
pub use level_play::{CAPSULE, Capsule, LevelBot, LevelPlay, SHOT, Tally};
pub use mover::Mover;
pub use pickup::{Effect, Pickup};
pub use tuning::Tuning;
pub use wall::{Layout, Wall};
