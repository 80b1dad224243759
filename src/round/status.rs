//! What the page reads from a round.

use super::loading::thousandths;
use super::{EventLog, Phase, Pilot, Round, Setup};
use crate::engine::{Game, Options, Outcome, Seed};
use crate::replay::RankedScore;
use crate::route::{GameId, Query};

/// Milliseconds. A sped-up round takes several steps in one, as the screen could not show more.
const FRAME: u32 = 16;

/// A round as the parts of the page that serve every game see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub game: GameId,
    pub options: Query,
    /// Differs from one round to the next.
    pub number: u32,
    pub phase: Phase,
    pub pilot: Pilot,
    pub speed: u32,
    pub countdown: Option<u32>,
    pub seed: Seed,
    /// Thousandths of the replay that is being watched.
    pub position: u32,
    /// The score of the round that is being raced.
    pub to_beat: Option<u32>,
    pub result: RankedScore,
    pub outcome: Option<Outcome>,
    pub sets_records: bool,
    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub tick: Option<u32>,
    pub events: EventLog,
}

impl Status {
    /// Whether a new round is on the board, as opposed to a title or a replay.
    pub fn is_own_round(&self) -> bool {
        self.phase != Phase::Title && self.pilot != Pilot::Replay
    }
}

impl<G: Game> Round<G> {
    pub fn game(&self) -> &G {
        &self.simulation.game
    }

    /// The raced round, for as long as it lasted.
    pub fn ghost(&self) -> Option<&G> {
        self.ghost.as_ref().map(|ghost| &ghost.game).filter(|ghost| ghost.outcome().is_none())
    }

    /// Thousandths of a recording that is still being loaded.
    pub fn loading(&self) -> Option<u32> {
        self.loading.as_ref().map(|loading| loading.progress())
    }

    pub(super) fn position(&self) -> u32 {
        let watched = self.recording.as_ref().filter(|_| self.pilot == Pilot::Replay);
        watched.map_or(0, |recording| thousandths(self.simulation.steps, recording.end().steps))
    }

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn events(&self) -> &EventLog {
        &self.event_log
    }

    pub fn sets_records(&self) -> bool {
        self.setup.config.sets_records() && self.pilot == Pilot::Player
    }

    /// The times of the last step and the next, while there is motion to draw between them.
    pub fn stride(&self) -> Option<[f64; 2]> {
        self.phase.is_live().then(|| [self.schedule.due() - self.period(), self.schedule.due()])
    }

    pub fn status(&self) -> Status {
        let period = self.game().period();
        // A ghost moves at its own pace, between the player's moves.
        let tick =
            if self.ghost.is_some() { FRAME } else { (period / self.speed).max(FRAME).min(period) };
        let is_running = self.phase.is_live() && !self.waits_for_player();
        Status {
            game: G::ID,
            options: self.setup.config.query(),
            number: self.number,
            phase: self.phase,
            pilot: self.pilot,
            speed: self.speed,
            countdown: self.game().countdown(),
            result: self.simulation.result(),
            outcome: self.game().outcome(),
            sets_records: self.sets_records(),
            tick: if self.loading.is_some() { Some(1) } else { is_running.then_some(tick) },
            seed: self.seed,
            position: self.position(),
            to_beat: self
                .recording
                .as_ref()
                .filter(|_| self.pilot != Pilot::Replay)
                .map(|recording| recording.end().game.score()),
            events: self.event_log.clone(),
        }
    }
}
