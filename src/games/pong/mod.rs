//! Pong.

mod config;
mod controls;
mod opponent;
mod rules;

pub use config::{Config, Mode};
pub use controls::PongControls;
pub use rules::{COURT, Moves, Pong};
