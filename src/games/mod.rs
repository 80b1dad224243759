//! The rules, controls and bot of each game. No game imports another.

pub mod snake;
