//! A moment's delay for a menu that appears in the middle of play.

use yew::prelude::*;
use yew_hooks::use_timeout;

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const INPUT_GUARD: u32 = 500;

/// Whether the menu takes input yet.
#[hook]
pub fn use_input_guard() -> bool {
    let takes_input = use_state(|| false);
    let setter = takes_input.setter();
    use_timeout(move || setter.set(true), INPUT_GUARD);
    *takes_input
}
