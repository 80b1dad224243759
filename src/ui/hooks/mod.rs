//! Hooks that join the browser to a round or a menu.

mod use_autosave;
mod use_continue;
mod use_input;
mod use_is_hidden;
mod use_is_idle;
mod use_listener;
mod use_open_file;
mod use_panel;
mod use_persist_request;
mod use_primary_focus;
mod use_rest;
mod use_round_address;
mod use_save_draft;
mod use_session;
mod use_share;
mod use_sound;
mod use_ticker;
mod use_today;

pub use use_autosave::use_autosave;
pub use use_continue::use_continue;
pub use use_input::{use_input, use_menu_handler, use_menu_input};
pub use use_is_hidden::use_is_hidden;
pub use use_is_idle::use_is_idle;
pub use use_listener::use_listener;
pub use use_open_file::{EXTENSION, FileKind, use_open_file};
pub use use_panel::use_panel;
pub use use_persist_request::use_persist_request;
pub use use_primary_focus::use_primary_focus;
pub use use_rest::use_rest;
pub use use_round_address::use_round_address;
pub use use_save_draft::use_save_draft;
pub use use_session::{SessionHandle, Time, use_session};
pub use use_share::{Message, use_share};
pub use use_sound::use_sound;
pub use use_ticker::use_ticker;
pub use use_today::use_today;
