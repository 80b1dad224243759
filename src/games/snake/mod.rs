//! Snake.

mod board;
mod config;
mod controls;
mod forager;
pub mod outlook;
pub mod picture;
mod rules;

pub use board::{Board, Cell};
pub use config::{Config, Mode, Pace};
pub use controls::Steering;
pub use rules::Snake;
