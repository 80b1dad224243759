//! The tick.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::round::Action;

/// Sends a tick every `period` milliseconds, for as long as there is one.
///
/// An interval's period is fixed, so a change of pace replaces it. So does a new `round_number`,
/// which gives the first move after a restart its full time.
#[hook]
pub fn use_ticker(period: Option<u32>, round_number: u32, on_action: Callback<Action>) {
    use_effect_with((period, round_number), move |&(period, _)| {
        let interval =
            period.map(|period| Interval::new(period, move || on_action.emit(Action::Tick)));
        move || drop(interval)
    });
}
