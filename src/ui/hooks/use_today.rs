//! The date, kept current.

use yew::prelude::*;
use yew_hooks::use_interval;

use super::use_is_hidden;
use crate::engine::Day;
use crate::platform::clock;

/// Milliseconds between renders.
const REFRESH_PERIOD: u32 = 10_000;

/// The player's date. The component renders again as time passes, while the tab is visible.
#[hook]
pub fn use_today() -> Day {
    let render = use_force_update();
    let is_hidden = use_is_hidden();
    use_interval(move || render.force_update(), if is_hidden { 0 } else { REFRESH_PERIOD });
    clock::today()
}
