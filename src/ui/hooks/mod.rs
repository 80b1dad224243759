//! Hooks that join the browser to a round or a menu.

mod controls;
mod prompt;
mod record;
mod relay;
mod safekeeping;
pub mod sound;
mod ticker;

pub use controls::{Seat, use_controls, use_menu_controls, use_primary_focus};
pub use prompt::use_prompt_effect;
pub use record::{Standing, use_record};
pub use relay::{use_relay, use_seat};
pub use safekeeping::{Recording, use_safekeeping};
pub use ticker::use_ticker;
