//! A round as reducer state.

use std::rc::Rc;

use yew::prelude::*;

use crate::engine::Playable;
use crate::platform::clock;
use crate::round::{Action, Round, Setup};

struct RoundState<G: Playable> {
    round: Rc<Round<G>>,
    /// The time of the latest frame.
    frame: f64,
    /// Counts the changes that need a render. A round that moves every frame needs one for each
    /// frame, and none for the ticks and gestures in between.
    version: u32,
}

impl<G: Playable> PartialEq for RoundState<G> {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}

enum Message<G: Playable> {
    Apply { action: Action, now: f64 },
    Frame(f64),
    ShowTitle(Setup<G>),
}

impl<G: Playable> Reducible for RoundState<G> {
    type Action = Message<G>;

    fn reduce(self: Rc<Self>, message: Message<G>) -> Rc<Self> {
        let Self { round, frame, version } = &*self;
        let mut next =
            Self { round: round.clone(), frame: *frame, version: version.wrapping_add(1) };
        match message {
            Message::Apply { action, now } => {
                let Some(after) = round.reduce(action, now) else { return self };
                if can_wait_for_frame(action, round, &after) {
                    next.version = *version;
                }
                next.round = Rc::new(after);
            }
            Message::Frame(time) => next.frame = time,
            Message::ShowTitle(setup) => next.round = Rc::new(Round::new(setup)),
        }
        Rc::new(next)
    }
}

/// A new stage of the round shows at once.
fn can_wait_for_frame<G: Playable>(action: Action, before: &Round<G>, after: &Round<G>) -> bool {
    let stage = |round: &Round<G>| {
        (round.phase(), round.pilot(), round.game().countdown(), round.game().level_progress())
    };
    matches!(action, Action::Tick | Action::Gesture(_))
        && before.moves_every_frame()
        && stage(before) == stage(after)
}

/// The round of a game's screen.
///
/// Keep a handle only until the next render: like any reducer handle, it keeps alive every state
/// that it has read. The callbacks can be kept for any time.
#[derive(Clone)]
pub struct RoundHandle<G: Playable> {
    state: UseReducerHandle<RoundState<G>>,
    pub dispatch: Callback<Action>,
    /// These two take the time of the tick, and of the frame.
    pub tick: Callback<f64>,
    pub frame: Callback<f64>,
    pub show_title: Callback<Setup<G>>,
}

impl<G: Playable> RoundHandle<G> {
    /// The state after every action so far, even those that have not been rendered yet.
    pub fn current(&self) -> Rc<Round<G>> {
        self.state.round.clone()
    }

    /// How far the latest frame is from the last step to the next. `None` unless the round is live.
    pub fn progress(&self) -> Option<f64> {
        self.state.round.progress(self.state.frame)
    }
}

#[hook]
pub fn use_round<G: Playable, F: FnOnce() -> Round<G>>(init: F) -> RoundHandle<G> {
    let state = use_reducer_eq(|| RoundState { round: Rc::new(init()), frame: 0.0, version: 0 });
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| {
        dispatcher.dispatch(Message::Apply { action, now: clock::now() });
    });
    let tick = use_callback(state.dispatcher(), |now, dispatcher| {
        dispatcher.dispatch(Message::Apply { action: Action::Tick, now });
    });
    let frame = use_callback(state.dispatcher(), |time, dispatcher| {
        dispatcher.dispatch(Message::Frame(time));
    });
    let show_title = use_callback(state.dispatcher(), |setup, dispatcher| {
        dispatcher.dispatch(Message::ShowTitle(setup));
    });
    RoundHandle { state, dispatch, tick, frame, show_title }
}
