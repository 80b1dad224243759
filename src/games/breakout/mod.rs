//! Breakout.

mod bot;
mod config;
mod controls;
mod flight;
mod rules;
mod wall;

pub use config::{Config, Mode, Table};
pub use controls::{Deed, Handle, Input};
pub use rules::Breakout;
pub use wall::{Brick, Wall};
