//! What keys, gamepads and pointers mean. The browser's events arrive here as plain values.

mod keymap;

pub use keymap::{Conflict, Intent, Keymap};
