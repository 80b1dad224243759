//! What is drawn and told of a game, worked out without a browser.

pub mod labels;
pub mod near_goal;
pub mod snake;
pub mod standing;
mod verdict;

pub use verdict::{NextStep, Verdict, announcement, caption, no_record, record_caption};
