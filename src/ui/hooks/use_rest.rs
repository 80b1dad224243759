//! When motion that is only for show should stop.

use yew::prelude::*;

use super::{use_is_hidden, use_is_idle};
use crate::platform::device;

/// Milliseconds without input, after which nobody may be looking.
const TIME_TO_REST: u32 = 20_000;

/// True when the page is left alone, in a hidden tab, and for a player who wants less motion.
#[hook]
pub fn use_rest() -> bool {
    let is_idle = use_is_idle(TIME_TO_REST);
    let is_hidden = use_is_hidden();
    let wants_less_motion = *use_memo((), |()| device::prefers_reduced_motion());
    is_idle || is_hidden || wants_less_motion
}
