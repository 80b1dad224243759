//! What is drawn and told of a game, worked out without a browser.

pub mod snake;
