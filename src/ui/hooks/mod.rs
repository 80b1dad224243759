//! Hooks that join the browser to a round or a menu.

mod controls;
mod prompt;
mod record;
mod ticker;

pub use controls::{use_primary_focus, use_round_controls};
pub use prompt::use_prompt_effect;
pub use record::{Standing, use_record};
pub use ticker::use_ticker;
