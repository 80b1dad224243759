//! Hooks that join the browser to a round or a menu.

mod controls;
mod prompt;
mod record;
pub mod sound;
mod ticker;

pub use controls::{use_controls, use_menu_controls, use_primary_focus};
pub use prompt::use_prompt_effect;
pub use record::{Standing, use_record};
pub use ticker::use_ticker;
