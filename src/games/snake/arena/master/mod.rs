//! The strongest rival. `search.rs` looks ahead, over the moves that `duel.rs` makes and takes back, and
//! `judge.rs` rates where they lead.

mod duel;
mod judge;
mod search;

pub use search::choose;
