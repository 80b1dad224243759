//! What is drawn and told of a game, worked out without a browser.

pub mod labels;
pub mod snake;
pub mod standing;
mod verdict;

pub use verdict::{Verdict, announcement, caption, no_record, record_caption};
