//! Snake.

mod autopilot;
mod board;
mod config;
mod controls;
pub mod outline;
pub mod outlook;
pub mod picture;
mod rules;

pub use board::{Board, Cell, MAZES};
pub use config::{Config, Mode, Pace, Size};
pub use controls::SnakeControls;
pub use rules::Snake;
