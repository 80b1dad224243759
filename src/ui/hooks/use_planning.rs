//! The rivals' thinking, between two steps.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::engine::Playable;
use crate::round::{Action, Round};

/// Sends one `Plan` for each seat, spread over the time to the next step. Thinking at the step itself would
/// delay its frame, and with it the player's turn.
#[hook]
pub fn use_planning<G: Playable>(round: Option<&Round<G>>, dispatch: Callback<Action>) {
    let step = round.filter(|round| round.has_time_to_plan()).map(|round| {
        (round.id(), round.steps(), round.game().period(), round.game().seating().seats as u32)
    });
    use_effect_with(step, move |&step| {
        let (_, _, period, seats) = step.unwrap_or_default();
        let timeout = |seat| {
            let dispatch = dispatch.clone();
            Timeout::new(period * seat / (seats + 2), move || dispatch.emit(Action::Plan))
        };
        let timeouts: Vec<_> = (1..=seats).map(timeout).collect();
        move || drop(timeouts)
    });
}
