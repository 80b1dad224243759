//! Rounds that begin from a recording: watched, raced, or resumed.

use std::rc::Rc;

use super::{Phase, Pilot, Round, Setup};
use crate::codec::FormatError;
use crate::engine::{Game, Options};
use crate::replay::{Replay, ReplayIndex};
use crate::route::Query;

/// A round as far as it has been played, with all that is needed to carry on.
#[derive(Clone)]
pub struct Snapshot {
    pub replay: Rc<Replay>,
    pub pilot: Pilot,
    /// The link's seed and autopilot, which decide what a restart does.
    pub extras: Query,
    pub rival: Option<Rc<Replay>>,
}

#[derive(Clone)]
pub struct Loading<G: Game> {
    setup: Rc<Setup<G>>,
    pilot: Pilot,
    /// The round to carry on from.
    own: Option<ReplayIndex<G>>,
    /// The round to watch or race.
    other: Option<ReplayIndex<G>>,
}

impl<G: Game> Loading<G> {
    /// Watches the replay, or races it if the pilot is the player.
    pub fn beside(replay: Rc<Replay>, pilot: Pilot) -> Result<Self, FormatError> {
        let recording = ReplayIndex::<G>::new(replay)?;
        let setup = Setup {
            config: recording.config.clone(),
            seed: Some(recording.replay.seed),
            autopilot: false,
        };
        Ok(Self { setup: Rc::new(setup), pilot, own: None, other: Some(recording) })
    }

    pub fn resuming(snapshot: Snapshot) -> Result<Self, FormatError> {
        let own = ReplayIndex::<G>::new(snapshot.replay)?;
        let setup = Setup { config: own.config.clone(), ..Setup::read(&snapshot.extras).0 };
        let other = snapshot.rival.map(ReplayIndex::new).transpose()?;
        Ok(Self { setup: Rc::new(setup), pilot: snapshot.pilot, own: Some(own), other })
    }

    fn incomplete(&self) -> Option<&ReplayIndex<G>> {
        [&self.own, &self.other].into_iter().flatten().find(|recording| !recording.is_complete())
    }

    /// In thousandths.
    pub(super) fn progress(&self) -> u32 {
        self.incomplete().map_or(1000, |recording| {
            thousandths(recording.end().steps, recording.replay.inputs.len())
        })
    }
}

pub(super) fn thousandths(part: usize, whole: usize) -> u32 {
    (part as u64 * 1000 / whole.max(1) as u64) as u32
}

impl<G: Game> Round<G> {
    /// Loads some more, and begins the round if that was the last of it.
    pub(super) fn load(&self, mut loading: Loading<G>, now: f64) -> Self {
        [&mut loading.own, &mut loading.other]
            .into_iter()
            .flatten()
            .for_each(ReplayIndex::index_more);
        let mut round = Self::titled(loading.setup.clone(), 0, self.number + 1);
        if loading.incomplete().is_some() {
            round.loading = Some(Rc::new(loading));
            return round;
        }
        round.recording = loading.other.map(Rc::new);
        let Some(own) = loading.own else { return round.started(0, loading.pilot, now) };
        round = round.started(own.replay.seed, loading.pilot, now);
        (round.simulation, round.inputs) = (own.end().clone(), own.replay.inputs.clone());
        round.phase = if round.game().outcome().is_some() { Phase::Over } else { Phase::Paused };
        round.move_ghost(0.0);
        round
    }

    pub fn snapshot(&self) -> Snapshot {
        let other = self.recording.as_ref().map(|recording| recording.replay.clone());
        let own = || Replay {
            game: G::ID,
            rules: G::RULES,
            options: self.setup.config.query(),
            seed: self.seed,
            attachment: self.game().attachment(),
            inputs: self.inputs.clone(),
        };
        let (replay, rival) = match other {
            Some(watched) if self.pilot == Pilot::Replay => (watched, None),
            rival => (Rc::new(own()), rival),
        };
        Snapshot { replay, pilot: self.pilot, extras: self.setup.extras(), rival }
    }
}
