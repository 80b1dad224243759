//! The controls that keys and gamepad buttons stand for.

use crate::engine::{Controller, Direction};

/// What a key or a gamepad button is bound to. What it then does depends on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Steer(Controller, Direction),
    Confirm,
    Pause,
    /// A gamepad's Start button, which confirms in menus and pauses in a round.
    ConfirmOrPause,
    Escape,
    Restart,
    Yes,
    No,
    Mute,
    Race,
    Faster,
    Slower,
    Undo,
    Hint,
}

/// What happened to a key or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    Repeat,
    Up,
}

/// A press or a release on one player's gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    pub controller: Controller,
    pub control: Control,
    pub stroke: Stroke,
}

/// A keyboard event that is not one of the browser's own shortcuts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    /// The position on the keyboard, as `KeyboardEvent.code`.
    pub code: String,
    /// What it types in the player's layout, as `KeyboardEvent.key`.
    pub key: String,
    pub stroke: Stroke,
}
