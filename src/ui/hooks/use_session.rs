//! A session as reducer state, with the timer and the frames that drive it.

use std::rc::Rc;

use yew::prelude::*;

use super::use_frames::use_frames;
use super::use_planning::use_planning;
use super::use_ticker::use_ticker;
use crate::engine::Playable;
use crate::platform::clock;
use crate::round::{Action, Round, Session, Setup};

struct State<G: Playable> {
    session: Rc<Session<G>>,
    /// The time of the latest frame.
    frame: f64,
    /// Counts the changes that need a render. A round that moves every frame needs one for each
    /// frame, and none for the ticks and gestures in between. A plan changes nothing that is shown.
    version: u32,
}

impl<G: Playable> PartialEq for State<G> {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version
    }
}

enum Message<G: Playable> {
    Apply { action: Action, now: f64 },
    Frame(f64),
    ShowTitle(Setup<G>),
    SetNextConfig(G::Config),
}

impl<G: Playable> Reducible for State<G> {
    type Action = Message<G>;

    fn reduce(self: Rc<Self>, message: Message<G>) -> Rc<Self> {
        let Self { session, frame, version } = &*self;
        let mut next =
            Self { session: session.clone(), frame: *frame, version: version.wrapping_add(1) };
        match message {
            Message::Apply { action, now } => {
                let Some(after) = session.reduce(action, now) else { return self };
                if action == Action::Plan || can_wait_for_frame(action, session, &after) {
                    next.version = *version;
                }
                next.session = Rc::new(after);
            }
            Message::Frame(time) => next.frame = time,
            Message::ShowTitle(setup) => next.session = Rc::new(Session::title(setup)),
            Message::SetNextConfig(config) => {
                next.session = Rc::new(session.with_next_config(config))
            }
        }
        Rc::new(next)
    }
}

/// Motion can wait. A new phase, pilot, count or level is shown at once.
fn can_wait_for_frame<G: Playable>(
    action: Action,
    before: &Session<G>,
    after: &Session<G>,
) -> bool {
    let Some((before, after)) = before.round().zip(after.round()) else { return false };
    let shown_at_once = |round: &Round<G>| {
        (round.phase(), round.pilot(), round.game().countdown(), round.game().level_progress())
    };
    matches!(action, Action::Tick | Action::Gesture(_))
        && before.moves_every_frame()
        && shown_at_once(before) == shown_at_once(after)
}

/// Whether a session gets ticks and frames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Time {
    Passes,
    StandsStill,
}

/// Keep a handle only until the next render: like any reducer handle, it keeps alive every state
/// that it has read. The callbacks can be kept for any time.
#[derive(Clone)]
pub struct SessionHandle<G: Playable> {
    state: UseReducerHandle<State<G>>,
    time_passes: bool,
    pub dispatch: Callback<Action>,
    pub show_title: Callback<Setup<G>>,
    pub set_next_config: Callback<G::Config>,
}

impl<G: Playable> SessionHandle<G> {
    /// The state after every action so far, even those that have not been rendered yet.
    pub fn current(&self) -> Rc<Session<G>> {
        self.state.session.clone()
    }

    /// How far the latest frame is from the last step to the next. `None` while nothing moves.
    pub fn step_fraction(&self) -> Option<f64> {
        let round = self.state.session.round()?;
        if self.time_passes { round.step_fraction(self.state.frame) } else { None }
    }
}

/// Runs a session.
#[hook]
pub fn use_session<G: Playable, F: FnOnce() -> Session<G>>(
    init: F,
    time: Time,
) -> SessionHandle<G> {
    let time_passes = time == Time::Passes;
    let state = use_reducer_eq(|| State { session: Rc::new(init()), frame: 0.0, version: 0 });
    let round = state.session.round();

    let period = if time_passes { state.session.tick_period() } else { None };
    let on_tick = use_callback(state.dispatcher(), |now, reducer| {
        reducer.dispatch(Message::Apply { action: Action::Tick, now });
    });
    use_ticker(period, round.map(|round| round.id()), on_tick);

    let needs_frames = time_passes && round.is_some_and(|round| round.moves_every_frame());
    let reducer = state.dispatcher();
    use_frames(needs_frames, move |time| reducer.dispatch(Message::Frame(time)));

    let dispatch = use_callback(state.dispatcher(), |action, reducer| {
        reducer.dispatch(Message::Apply { action, now: clock::now() });
    });
    use_planning(round.map(Rc::as_ref), dispatch.clone());
    let show_title = use_callback(state.dispatcher(), |setup, reducer| {
        reducer.dispatch(Message::ShowTitle(setup));
    });
    let set_next_config = use_callback(state.dispatcher(), |config, reducer| {
        reducer.dispatch(Message::SetNextConfig(config));
    });
    SessionHandle { state, time_passes, dispatch, show_title, set_next_config }
}
