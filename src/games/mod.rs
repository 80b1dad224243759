//! The rules, controls and bot of each game. No game imports another.

pub mod breakout;
pub mod court;
pub mod pong;
pub mod snake;
