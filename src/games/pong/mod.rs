//! Pong.

mod config;
mod controls;
mod opponent;
mod rules;

pub use config::{Config, Mode, ModeName};
pub use controls::{PongBot, PongControls};
pub use rules::{COURT, Moves, Pong};
