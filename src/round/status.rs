//! What the page reads from a round.

use super::{Mark, Outbox, Phase, Pilot, Round, Setup};
use crate::engine::{Game, Options, Outcome};
use crate::route::{GameId, Query};

/// A sped-up round takes several steps a tick, as the screen could not show more.
const SHORTEST_WATCHED_TICK: u32 = 16;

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
    pub mark: Mark,
    pub outcome: Option<Outcome>,
    pub sets_records: bool,
    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub tick: Option<u32>,
    pub events: Outbox,
}

impl<G: Game> Round<G> {
    pub fn game(&self) -> &G {
        &self.run.game
    }

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn events(&self) -> &Outbox {
        &self.outbox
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
        let tick = (period / self.speed).max(SHORTEST_WATCHED_TICK).min(period);
        Status {
            game: G::ID,
            options: self.setup.config.query(),
            number: self.number,
            phase: self.phase,
            pilot: self.pilot,
            speed: self.speed,
            countdown: self.game().countdown(),
            mark: self.run.mark(),
            outcome: self.game().outcome(),
            sets_records: self.sets_records(),
            tick: (self.phase.is_live() && !self.waits_for_player()).then_some(tick),
            events: self.outbox.clone(),
        }
    }
}
