//! Every string that a player sees, one file per language. Those shown before the app runs are in
//! `assets/boot.js`.

mod en;
mod language;
mod strings;
mod template;
mod zh_hans;
mod zh_hant;

pub use language::Language;
pub use strings::{Opponent, Text};
pub use template::{excerpt, fill};
