//! Preparing a round that begins from a recording: watched, raced, or resumed.

use std::rc::Rc;

use super::{Help, Pilot, Round, RoundStart, Setup, Snapshot};
use crate::codec::FormatError;
use crate::engine::{Options, Playable};
use crate::replay::{Replay, ReplayIndex};
use crate::route::ReplayMode;

/// The recordings that a round needs, while they are played through a slice at a time.
#[derive(Clone)]
pub struct Loading<G: Playable> {
    pub(super) setup: Setup<G>,
    /// The options of the round after this one.
    next_config: G::Config,
    pilot: Pilot,
    help: Option<Help>,
    /// The round to carry on from, and how it began.
    resumed: Option<(ReplayIndex<G>, RoundStart)>,
    /// The round to watch or race.
    recording: Option<ReplayIndex<G>>,
}

impl<G: Playable> Loading<G> {
    pub fn watch(replay: Rc<Replay>) -> Result<Self, FormatError> {
        let recording = ReplayIndex::<G>::new(replay)?;
        Ok(Self::beside(recording.config.clone(), recording, Pilot::Replay))
    }

    /// `load_levels` gives a config what this device has for it, such as its whole level set.
    pub fn race(
        rival: Rc<Replay>,
        load_levels: impl FnOnce(&mut G::Config),
    ) -> Result<Self, FormatError> {
        let mut config = rival.read_config::<G>()?;
        load_levels(&mut config);
        config.attach(&rival.attachment, ReplayMode::Race)?;
        Ok(Self::beside(config, ReplayIndex::new(rival)?, Pilot::Player))
    }

    /// `load_levels` is as in [`Self::race`].
    pub fn resume(
        snapshot: Snapshot,
        load_levels: impl FnOnce(&mut G::Config),
    ) -> Result<Self, FormatError> {
        let replay = snapshot.replay();
        let mut config = replay.read_config::<G>()?;
        load_levels(&mut config);
        config.attach(snapshot.carried_levels().unwrap_or_default(), ReplayMode::Race)?;
        let Snapshot { summary, help, rival, .. } = snapshot;
        let (link, _) = Setup::<G>::read(&summary.extras);
        let start = RoundStart { id: summary.id, fresh_seed: summary.seed, today: summary.day };
        Ok(Self {
            setup: Setup { config: config.clone(), rules: replay.rules, ..link },
            next_config: config.clone(),
            pilot: summary.pilot,
            help,
            resumed: Some((ReplayIndex::with_config(Rc::new(replay), config), start)),
            recording: rival.map(ReplayIndex::new).transpose()?,
        })
    }

    /// A round goes on as it began, but the next follows the settings in `present`.
    #[must_use]
    pub fn with_next_settings(self, present: &G::Config) -> Self {
        Self { next_config: self.next_config.with_settings_of(present), ..self }
    }

    fn beside(config: G::Config, recording: ReplayIndex<G>, pilot: Pilot) -> Self {
        let Replay { rules, seed, .. } = *recording.replay;
        let setup = Setup::<G> { config, rules, seed: Some(seed), autopilot: false };
        Self {
            next_config: setup.config.clone(),
            setup,
            pilot,
            help: None,
            resumed: None,
            recording: Some(recording),
        }
    }

    pub(super) fn load_more(&mut self) {
        for index in self.resumed.iter_mut().map(|(index, _)| index).chain(&mut self.recording) {
            index.index_more();
        }
    }

    /// Thousandths of the first recording that is not loaded yet, or `None` once all are.
    pub fn thousandths_loaded(&self) -> Option<u32> {
        let mut recordings = self.resumed.iter().map(|(index, _)| index).chain(&self.recording);
        let index = recordings.find(|index| !index.is_complete())?;
        Some(index.thousandths(index.end().steps))
    }

    /// A resumed round keeps the start that it had, and any other takes `fresh_start`.
    pub(super) fn into_round(self, fresh_start: RoundStart, now: f64) -> Round<G> {
        let Self { setup, next_config, pilot, help, resumed, recording } = self;
        let next = Rc::new(setup.with_config(next_config));
        let recording = recording.map(Rc::new);
        let round = match resumed {
            Some((played, start)) => Round::new(setup, pilot, recording, start, now).after(&played),
            None => Round::new(setup, pilot, recording, fresh_start, now),
        };
        let round = Round { next, ..round };
        match help {
            Some(help) => round.with_help(help),
            None => round,
        }
    }
}
