//! Rounds that begin from a recording: watched, raced, or resumed.

use std::rc::Rc;

use super::{FormatError, Phase, Pilot, Reel, Replay, Round, Setup};
use crate::engine::{Game, Options};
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
    own: Option<Reel<G>>,
    /// The round to watch or race.
    other: Option<Reel<G>>,
}

impl<G: Game> Loading<G> {
    /// Watches the replay, or races it if the pilot is the player.
    pub fn beside(replay: Rc<Replay>, pilot: Pilot) -> Result<Self, FormatError> {
        let reel = Reel::<G>::new(replay)?;
        let setup =
            Setup { config: reel.config.clone(), seed: Some(reel.replay.seed), autopilot: false };
        Ok(Self { setup: Rc::new(setup), pilot, own: None, other: Some(reel) })
    }

    pub fn resuming(snapshot: Snapshot) -> Result<Self, FormatError> {
        let own = Reel::<G>::new(snapshot.replay)?;
        let setup = Setup { config: own.config.clone(), ..Setup::read(&snapshot.extras).0 };
        let other = snapshot.rival.map(Reel::new).transpose()?;
        Ok(Self { setup: Rc::new(setup), pilot: snapshot.pilot, own: Some(own), other })
    }

    fn unwound(&self) -> Option<&Reel<G>> {
        [&self.own, &self.other].into_iter().flatten().find(|reel| !reel.is_wound())
    }

    /// In thousandths.
    pub(super) fn progress(&self) -> u32 {
        self.unwound().map_or(1000, |reel| thousandths(reel.end().steps, reel.replay.tape.len()))
    }
}

pub(super) fn thousandths(part: usize, whole: usize) -> u32 {
    (part as u64 * 1000 / whole.max(1) as u64) as u32
}

impl<G: Game> Round<G> {
    /// Loads some more, and begins the round if that was the last of it.
    pub(super) fn load(&self, mut loading: Loading<G>, now: f64) -> Self {
        [&mut loading.own, &mut loading.other].into_iter().flatten().for_each(Reel::wind);
        let mut round = Self::titled(loading.setup.clone(), 0, self.number + 1);
        if loading.unwound().is_some() {
            round.loading = Some(Rc::new(loading));
            return round;
        }
        round.reel = loading.other.map(Rc::new);
        let Some(own) = loading.own else { return round.started(0, loading.pilot, now) };
        round = round.started(own.replay.seed, loading.pilot, now);
        (round.run, round.tape) = (own.end().clone(), own.replay.tape.clone());
        round.phase = if round.game().outcome().is_some() { Phase::Over } else { Phase::Paused };
        round.move_ghost(0.0);
        round
    }

    pub fn snapshot(&self) -> Snapshot {
        let other = self.reel.as_ref().map(|reel| reel.replay.clone());
        let own = || Replay {
            game: G::ID,
            rules: G::RULES,
            options: self.setup.config.query(),
            seed: self.seed,
            attachment: self.game().attachment(),
            tape: self.tape.clone(),
        };
        let (replay, rival) = match other {
            Some(watched) if self.pilot == Pilot::Replay => (watched, None),
            rival => (Rc::new(own()), rival),
        };
        Snapshot { replay, pilot: self.pilot, extras: self.setup.extras(), rival }
    }
}
