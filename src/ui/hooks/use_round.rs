//! A round as reducer state.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::Game;
use crate::platform::{clock, entropy};
use crate::round::{Action, Round, RoundStart, Setup};

struct RoundState<G: Game>(Rc<Round<G>>);

enum Message<G: Game> {
    Apply { action: Action, now: f64 },
    ShowTitle(Setup<G>),
}

impl<G: Game> Reducible for RoundState<G> {
    type Action = Message<G>;

    fn reduce(self: Rc<Self>, message: Message<G>) -> Rc<Self> {
        let next = match message {
            Message::Apply { action, now } => self.0.reduce(action, now),
            Message::ShowTitle(setup) => Some(Round::new(setup)),
        };
        match next {
            Some(round) => Rc::new(Self(Rc::new(round))),
            // Handing back the same `Rc` skips the render.
            None => self,
        }
    }
}

/// The round of a game's screen.
///
/// Keep a handle only until the next render: like any reducer handle, it keeps alive every state
/// that it has read. The callbacks can be kept for any time.
#[derive(Clone)]
pub struct RoundHandle<G: Game> {
    state: UseReducerHandle<RoundState<G>>,
    pub dispatch: Callback<Action>,
    /// Takes the time of the tick.
    pub tick: Callback<f64>,
    pub show_title: Callback<Setup<G>>,
}

impl<G: Game> RoundHandle<G> {
    /// The state after every action so far, even those that have not been rendered yet.
    pub fn current(&self) -> Rc<Round<G>> {
        self.state.0.clone()
    }
}

#[hook]
pub fn use_round<G: Game, F: FnOnce() -> Round<G>>(init: F) -> RoundHandle<G> {
    let state = use_reducer(|| RoundState(Rc::new(init())));
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| {
        dispatcher.dispatch(Message::Apply { action, now: clock::now() });
    });
    let tick = use_callback(state.dispatcher(), |now, dispatcher| {
        dispatcher.dispatch(Message::Apply { action: Action::Tick, now });
    });
    let show_title = use_callback(state.dispatcher(), |setup, dispatcher| {
        dispatcher.dispatch(Message::ShowTitle(setup));
    });
    RoundHandle { state, dispatch, tick, show_title }
}

/// A fresh id and seed, and today's date, for the actions that start a round.
pub fn round_start() -> RoundStart {
    RoundStart { id: entropy::fresh_id(), fresh_seed: entropy::fresh_seed(), today: clock::today() }
}
