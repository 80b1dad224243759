//! The replay that a round races, and how the two compare.

use std::cmp::Ordering;
use std::rc::Rc;

use strum::IntoStaticStr;

use crate::engine::{Game, Options, Standing};
use crate::replay::{ReplayIndex, Simulation};

/// The player's side of a race. The names are those of `[data-race]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RaceVerdict {
    Won,
    Lost,
    Tied,
}

/// A race as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub own: Standing,
    pub to_beat: Standing,
    /// Points ahead of the ghost at this moment, in a mode that has one.
    pub lead: Option<i64>,
}

impl Race {
    pub fn verdict(self) -> RaceVerdict {
        match self.own.cmp(&self.to_beat) {
            Ordering::Greater => RaceVerdict::Won,
            Ordering::Less => RaceVerdict::Lost,
            Ordering::Equal => RaceVerdict::Tied,
        }
    }

    pub fn is_decided_by_tiebreak(self) -> bool {
        self.own.score == self.to_beat.score && self.own != self.to_beat
    }
}

/// The replay that is being raced.
#[derive(Clone)]
pub(super) struct Rival<G: Game> {
    pub recording: Rc<ReplayIndex<G>>,
    /// The replay, kept in time with the player, in a mode that shows it.
    pub ghost: Option<Simulation<G>>,
}

impl<G: Game> Rival<G> {
    pub fn new(recording: Rc<ReplayIndex<G>>) -> Self {
        let has_ghost =
            recording.config.mode_info().has_ghost && recording.replay.claim().is_none();
        let ghost = has_ghost.then(|| recording.at(0));
        Self { recording, ghost }
    }

    pub fn race(&self, own: Standing) -> Race {
        let lead = self
            .ghost
            .as_ref()
            .map(|ghost| i64::from(own.score) - i64::from(ghost.game.standing().score));
        Race { own, to_beat: self.recording.standing(), lead }
    }

    /// The ghost's next input, if that is due after `time` milliseconds of play.
    pub fn input_due(&self, time: f64) -> Option<G::Input> {
        let ghost = self.ghost.as_ref()?;
        let due = f64::from(ghost.elapsed) + f64::from(ghost.game.period());
        if due <= time { self.recording.input(ghost) } else { None }
    }

    pub fn catch_up(&mut self, time: f64) {
        while let Some(input) = self.input_due(time)
            && let Some(ghost) = &mut self.ghost
        {
            ghost.step(input, &mut Vec::new());
        }
    }
}
