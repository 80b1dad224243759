//! The overlay, and what it shows in each phase.

mod countdown;
mod dialog;
mod game_over;
mod overlay;
mod paused;
mod test_dialog;

pub use countdown::Countdown;
pub use dialog::Dialog;
pub use game_over::GameOver;
pub use overlay::{Info, Side};
pub use paused::Paused;
pub use test_dialog::TestDialog;
