//! The overlay, and what it shows in each phase.

mod dialog;
mod game_over;
mod loading_dialog;
mod overlay;
mod paused;
mod share_buttons;

pub use dialog::Dialog;
pub use game_over::GameOver;
pub use loading_dialog::LoadingDialog;
pub use overlay::{Info, Side};
pub use paused::Paused;
