//! The rules, controls and bot of each game. No game imports another.

mod any_config;
pub mod breakout;
pub mod court;
pub mod pong;
pub mod snake;

pub use any_config::AnyConfig;
