//! What keys, gamepads and pointers mean. The browser's events arrive here as plain values.

mod control;
mod editing;
mod flick;
mod gamepad;
mod keymap;
mod meaning;
mod pointer;

pub use control::{Control, KeyEvent, PadEvent, Stroke};
pub use editing::{EditorCommand, EditorFocus};
pub use gamepad::{PadState, PadTracker};
pub use keymap::{Conflict, Keymap, key_name};
pub use meaning::{Meaning, Situation, meaning, pad_meaning};
pub use pointer::{PointerPhase, PointerSample, PointerTracker};
