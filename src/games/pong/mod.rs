//! Pong. `game.rs` serves and scores, and `flight.rs` moves the balls.

mod arm;
mod computer;
mod config;
mod controls;
mod court;
mod flight;
mod game;
mod input;
mod ladder;
mod shot;
mod state;
mod strength;
mod tuning;

pub use arm::{Arm, Mistiming, Swing};
pub use config::{Config, Mode, ModeName};
pub use controls::{PongBot, PongControls};
pub use court::{BUMPER_RADIUS, BUMPERS, Court, PORTALS, TALL_COURT, WHIRL_RADIUS};
pub use input::{Move, Moves};
pub use ladder::{Rung, STAR_MARGINS};
pub use shot::Shot;
pub use state::Pong;
pub use strength::Strength;
pub use tuning::Tuning;
