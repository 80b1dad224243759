//! The way from a button to the round on the screen.

use yew::prelude::*;

use crate::platform::{clock, entropy};
use crate::round::{Action, RoundStart};

/// Sends actions to the session of the nearest screen that has one.
#[derive(Clone, PartialEq)]
pub struct Dispatcher {
    pub send: Callback<Action>,
}

impl Dispatcher {
    /// An event handler that sends `action`.
    pub fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.send.reform(move |_| action)
    }

    /// An event handler for an action that starts a round, and so needs a fresh seed each time.
    pub fn on_start<E: 'static>(&self, action: fn(RoundStart) -> Action) -> Callback<E> {
        self.send.reform(move |_| action(round_start()))
    }
}

#[hook]
pub fn use_dispatcher() -> Dispatcher {
    use_context().expect("a screen with a session is above")
}

/// A fresh id and seed, and today's date.
pub fn round_start() -> RoundStart {
    RoundStart { id: entropy::fresh_id(), fresh_seed: entropy::fresh_seed(), today: clock::today() }
}
