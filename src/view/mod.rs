//! What is drawn and told of a game, worked out without a browser.

pub mod challenge;
pub mod cup;
pub mod cup_csv;
pub mod daily;
pub mod files;
pub mod labels;
pub mod links;
pub mod live;
pub mod near_goal;
pub mod pong;
pub mod qr_code;
pub mod runs;
pub mod snake;
pub mod standing;
mod verdict;

pub use verdict::{NextStep, Verdict, announcement, no_record};
