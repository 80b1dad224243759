//! The tick.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::use_prompt_effect;
use crate::round::{Command, Status};

/// Runs an interval for as long as the round needs one. An interval's period is fixed, so a change
/// of pace replaces it; so does a restart, which gives the first move its full time.
#[hook]
pub fn use_ticker(status: &Status, send: &Callback<Command>) {
    let send = send.clone();
    use_prompt_effect((status.tick, status.number), move |(period, _)| {
        period.map(|period| Interval::new(period, move || send.emit(Command::Tick)))
    });
}
