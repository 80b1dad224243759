//! A contest on a few boards of Snake, which is held by sending links. docs/formats.md has their formats.

mod chat;
mod entry;
mod heat;
mod intake;
mod invitation;
mod table;

pub use chat::LONGEST_PASTE;
pub use entry::{BoardRound, Entry, MOST_MOVES, ResultLink};
pub use heat::{Heat, Runner};
pub use intake::{Intake, Report, Skip};
pub use invitation::{BOARD_COUNTS, Cup, CupBoard, CupName};
pub use table::{MOST_PLAYERS, Offer, Placing, Table};
