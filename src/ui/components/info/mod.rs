//! The overlay, and what it shows in each phase.

mod dialog;
mod game_over;
mod loading_dialog;
mod overlay;
mod paused;
mod rating;
mod share_buttons;
mod verdict;

pub use dialog::Dialog;
pub use game_over::{Epilogue, GameOver};
pub use loading_dialog::LoadingDialog;
pub use overlay::{Info, Side};
pub use paused::Paused;
pub use rating::Rating;
pub use verdict::{ResultWords, Verdict};
