//! What can be done with a lost round: looking at its end, rewinding it, and playing it with a hint.

use std::rc::Rc;

use super::action::RoundStart;
use super::clock::Clock;
use super::event_log::EventLog;
use super::guide::Guide;
use super::help::Help;
use super::pilot::Pilot;
use super::reducer::Round;
use super::seats::Seats;
use crate::engine::{Options, Playable};
use crate::replay::{Replay, ReplayIndex};

/// Counting the fatal one.
const REWOUND_STEPS: usize = 5;
/// Milliseconds of play.
const LAST_MOMENTS: u32 = 3000;

impl<G: Playable> Round<G> {
    /// A race has no help, since it would then be won unfairly.
    pub fn can_have_help(&self) -> bool {
        self.setup.config.mode_info().can_rewind
            && self.game().loss().is_some()
            && !self.pilot().is_watched()
            && !self.is_race()
    }

    pub(super) fn rewound(&self, start: RoundStart, now: f64) -> Option<Self> {
        let step = self.fatal_step()?.saturating_sub(REWOUND_STEPS);
        let mut round = Self {
            start: RoundStart { id: start.id, ..self.start },
            seats: Seats::new(self.game(), Pilot::Player),
            events: EventLog::default(),
            ..self.clone()
        };
        round.go_back_to(step);
        round.play_on(now);
        Some(round.with_help(self.help.unwrap_or(Help::Rewind)))
    }

    pub(super) fn hinted(&self, start: RoundStart, now: f64) -> Self {
        self.restarted(start, now).with_help(Help::Hint)
    }

    /// It waits for the player's next direction, since it may be a few moves from a crash. A puzzle
    /// waits in any case.
    pub(super) fn with_help(self, help: Help) -> Self {
        Self {
            guide: (help == Help::Hint).then(|| Guide::from(self.game())),
            help: Some(help),
            awaits_direction: help != Help::Advice,
            ..self
        }
    }

    /// The seconds before the loss as a replay in slow motion, which seeking to 0 plays again.
    pub(super) fn last_moments(&self, now: f64) -> Option<Self> {
        let end = self.fatal_step()?;
        let period = self.state_at(end - 1).game.period();
        // The bout before would show another winner.
        let most = self.game().loss()?.steps_into_bout.unwrap_or(end);
        let simulation = self.state_at(end - most.min((LAST_MOMENTS / period) as usize));
        let whole = self.replay();
        let replay = Replay { inputs: whole.inputs.first(end), ..Replay::clone(&whole) };
        let excerpt = ReplayIndex::starting_from(
            simulation.clone(),
            Rc::new(replay),
            self.setup.config.clone(),
        );
        let mut round = Self {
            seats: Seats::replaying(&simulation.game, Rc::new(excerpt)),
            clock: Clock::SLOW,
            rival: None,
            guide: None,
            simulation,
            ..self.clone()
        };
        round.play_on(now);
        Some(round)
    }

    /// Counted from 1.
    fn fatal_step(&self) -> Option<usize> {
        Some(self.simulation.steps - self.game().loss()?.steps_since)
    }
}
