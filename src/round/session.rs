//! A game's screen as a state machine: its title, the loading of a recording, or a round.

use std::rc::Rc;

use super::held_keys::HeldKeys;
use super::{Action, Loading, Pilot, Round, RoundStart, Setup};
use crate::engine::{Options, Playable};

#[derive(Clone)]
pub enum Session<G: Playable> {
    Title { setup: Setup<G>, held: HeldKeys },
    Loading { loading: Loading<G>, start: RoundStart },
    Running { round: Rc<Round<G>>, held: HeldKeys },
}

impl<G: Playable> Session<G> {
    pub fn title(setup: Setup<G>) -> Self {
        Self::Title { setup, held: HeldKeys::default() }
    }

    /// Goes straight into a round, past the title.
    pub fn play(setup: Setup<G>, start: RoundStart, now: f64) -> Self {
        Self::begin(&setup, setup.pilot(), &HeldKeys::default(), start, now)
    }

    /// Begins from a recording. A long one takes some ticks to finish loading.
    pub fn load(mut loading: Loading<G>, start: RoundStart, now: f64) -> Self {
        loading.load_more();
        if loading.thousandths_loaded().is_some() {
            Self::Loading { loading, start }
        } else {
            Self::running(loading.into_round(start, now), &HeldKeys::default(), now)
        }
    }

    /// The end of a lost round, to be watched slowly.
    pub fn last_moments_of(round: &Round<G>, now: f64) -> Option<Self> {
        Some(Self::running(round.last_moments(now)?, &HeldKeys::default(), now))
    }

    fn begin(setup: &Setup<G>, pilot: Pilot, held: &HeldKeys, start: RoundStart, now: f64) -> Self {
        Self::running(Round::new(setup.clone(), pilot, None, start, now), held, now)
    }

    fn running(round: Round<G>, held: &HeldKeys, now: f64) -> Self {
        Self::Running { round: Rc::new(round.with_held_keys(held, now)), held: held.clone() }
    }

    /// The session after `action`, or `None` if that changes nothing. `now` is in milliseconds.
    pub fn reduce(&self, action: Action, now: f64) -> Option<Self> {
        let next = match (self, action) {
            (Self::Title { setup, held }, Action::Start(start)) => {
                Self::begin(setup, setup.pilot(), held, start, now)
            }
            (Self::Title { setup, held }, Action::Watch(start)) => {
                Self::begin(setup, Pilot::Bot, held, start, now)
            }
            (Self::Title { setup, held }, Action::Gesture(gesture)) if gesture.is_key_state() => {
                Self::Title { setup: setup.clone(), held: held.after(gesture)? }
            }
            (_, Action::SlowBall(is_slow)) => {
                self.with_next_config(self.next_config()?.with_slow_ball(is_slow))
            }
            (Self::Loading { loading, start }, Action::Tick) => {
                Self::load(loading.clone(), *start, now)
            }
            (Self::Loading { loading, .. }, Action::Quit) => {
                Self::title(loading.setup.under_latest_rules())
            }
            (Self::Title { .. } | Self::Loading { .. }, _) => return None,
            (Self::Running { round, .. }, Action::Quit) => Self::title(round.next_setup().clone()),
            (Self::Running { round, held }, Action::Restart(start)) => {
                Self::running(round.restarted(start, now), held, now)
            }
            (Self::Running { round, held }, Action::Rewind(start)) if round.can_have_help() => {
                Self::running(round.rewound(start, now)?, held, now)
            }
            (Self::Running { round, held }, Action::Hint(start)) if round.can_have_help() => {
                Self::running(round.hinted(start, now), held, now)
            }
            (Self::Running { round, held }, Action::Gesture(gesture)) => Self::Running {
                held: held.after(gesture)?,
                round: Rc::new(round.reduce(action, now)?),
            },
            (Self::Running { round, held }, _) => {
                Self::Running { held: held.clone(), round: Rc::new(round.reduce(action, now)?) }
            }
        };
        Some(next)
    }

    /// The options that Start or Restart would play.
    pub fn next_config(&self) -> Option<&G::Config> {
        match self {
            Self::Title { setup, .. } => Some(&setup.config),
            Self::Loading { .. } => None,
            Self::Running { round, .. } => Some(&round.next_setup().config),
        }
    }

    /// A round that has begun keeps its own.
    #[must_use]
    pub fn with_next_config(&self, config: G::Config) -> Self {
        let mut session = self.clone();
        match &mut session {
            Self::Title { setup, .. } => *setup = setup.with_config(config),
            Self::Loading { .. } => {}
            Self::Running { round, .. } => {
                Rc::make_mut(round).next = Rc::new(round.next.with_config(config));
            }
        }
        session
    }

    pub fn round(&self) -> Option<&Rc<Round<G>>> {
        match self {
            Self::Running { round, .. } => Some(round),
            Self::Title { .. } | Self::Loading { .. } => None,
        }
    }

    /// Milliseconds between ticks, or `None` while no timer is needed.
    pub fn tick_period(&self) -> Option<u32> {
        match self {
            Self::Title { .. } => None,
            Self::Loading { .. } => Some(1),
            Self::Running { round, .. } => round.tick_period(),
        }
    }
}
