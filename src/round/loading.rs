//! Preparing a round that begins from a recording: watched, raced, or resumed.

use std::rc::Rc;

use super::{Pilot, RoundStart, Setup, Snapshot};
use crate::codec::FormatError;
use crate::engine::{Options, Playable};
use crate::replay::{Replay, ReplayIndex};
use crate::route::ReplayMode;

/// The recordings that a round needs, while they are played through a slice at a time.
#[derive(Clone)]
pub struct Loading<G: Playable> {
    pub(super) setup: Rc<Setup<G>>,
    pub(super) pilot: Pilot,
    /// The round to carry on from, and how it began.
    pub(super) resumed: Option<ReplayIndex<G>>,
    pub(super) resumed_start: Option<RoundStart>,
    /// The round to watch or race.
    pub(super) recording: Option<ReplayIndex<G>>,
}

impl<G: Playable> Loading<G> {
    pub fn watch(replay: Rc<Replay>) -> Result<Self, FormatError> {
        let recording = ReplayIndex::<G>::new(replay)?;
        Ok(Self::beside(recording.config.clone(), recording, Pilot::Replay))
    }

    /// `use_saved` gives a config what this device has for it, such as its whole level set.
    pub fn race(
        rival: Rc<Replay>,
        use_saved: impl FnOnce(&mut G::Config),
    ) -> Result<Self, FormatError> {
        let mut config = rival.read_config::<G>()?;
        use_saved(&mut config);
        config.attach(&rival.attachment, ReplayMode::Race)?;
        Ok(Self::beside(config, ReplayIndex::new(rival)?, Pilot::Player))
    }

    /// `use_saved` is as in [`Self::race`].
    pub fn resume(
        snapshot: Snapshot,
        use_saved: impl FnOnce(&mut G::Config),
    ) -> Result<Self, FormatError> {
        let replay = snapshot.replay();
        let mut config = replay.read_config::<G>()?;
        use_saved(&mut config);
        config.attach(snapshot.carried_levels().unwrap_or_default(), ReplayMode::Race)?;
        let Snapshot { summary, rival, .. } = snapshot;
        let (link, _) = Setup::<G>::read(&summary.extras);
        Ok(Self {
            setup: Rc::new(Setup { config: config.clone(), rules: replay.rules, ..link }),
            pilot: summary.pilot,
            resumed: Some(ReplayIndex::with_config(Rc::new(replay), config)),
            resumed_start: Some(RoundStart {
                id: summary.id,
                fresh_seed: summary.seed,
                today: summary.day,
            }),
            recording: rival.map(ReplayIndex::new).transpose()?,
        })
    }

    fn beside(config: G::Config, recording: ReplayIndex<G>, pilot: Pilot) -> Self {
        let Replay { rules, seed, .. } = *recording.replay;
        let setup = Setup { config, rules, seed: Some(seed), autopilot: false };
        Self {
            setup: Rc::new(setup),
            pilot,
            resumed: None,
            resumed_start: None,
            recording: Some(recording),
        }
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
