//! Preparing a round that begins from a recording: watched, raced, or resumed.

use std::rc::Rc;

use super::{Pilot, Setup, Snapshot};
use crate::codec::FormatError;
use crate::engine::Game;
use crate::replay::{Replay, ReplayIndex};

/// The recordings that a round needs, while they are played through a slice at a time.
#[derive(Clone)]
pub struct Loading<G: Game> {
    pub(super) setup: Rc<Setup<G>>,
    pub(super) pilot: Pilot,
    /// The round to carry on from.
    pub(super) resumed: Option<ReplayIndex<G>>,
    /// The round to watch or race.
    pub(super) recording: Option<ReplayIndex<G>>,
}

impl<G: Game> Loading<G> {
    pub fn watch(replay: Rc<Replay>) -> Result<Self, FormatError> {
        Ok(Self { pilot: Pilot::Replay, ..Self::race(replay)? })
    }

    pub fn race(replay: Rc<Replay>) -> Result<Self, FormatError> {
        let recording = ReplayIndex::<G>::new(replay)?;
        let setup = Setup {
            config: recording.config.clone(),
            rules: recording.replay.rules,
            seed: Some(recording.replay.seed),
            autopilot: false,
        };
        Ok(Self {
            setup: Rc::new(setup),
            pilot: Pilot::Player,
            resumed: None,
            recording: Some(recording),
        })
    }

    pub fn resume(snapshot: Snapshot) -> Result<Self, FormatError> {
        let resumed = ReplayIndex::<G>::new(snapshot.replay)?;
        let (extras, _) = Setup::read(&snapshot.extras);
        Ok(Self {
            setup: Rc::new(Setup {
                config: resumed.config.clone(),
                rules: resumed.replay.rules,
                ..extras
            }),
            pilot: snapshot.pilot,
            resumed: Some(resumed),
            recording: snapshot.rival.map(ReplayIndex::new).transpose()?,
        })
    }

    pub(super) fn load_more(&mut self) {
        for index in self.resumed.iter_mut().chain(&mut self.recording) {
            index.index_more();
        }
    }

    /// Thousandths of the first recording that is not loaded yet, or `None` once all are.
    pub(super) fn progress(&self) -> Option<u32> {
        let index =
            self.resumed.iter().chain(&self.recording).find(|index| !index.is_complete())?;
        Some(thousandths(index.end().steps, index.replay.inputs.len()))
    }
}

pub(super) fn thousandths(part: usize, whole: usize) -> u32 {
    (part as u64 * 1000 / whole.max(1) as u64) as u32
}
