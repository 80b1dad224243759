//! What the page and storage read from a round.

use std::rc::Rc;

use super::{Challenge, EventLog, Phase, Pilot, Round, Setup, Snapshot, StepTimes};
use crate::engine::{Game, LevelReached, Options, Outcome, Seed};
use crate::replay::{RankedScore, Replay};
use crate::route::{GameId, Query};

/// Milliseconds. A sped-up round takes several steps in one, as the screen could not show more.
const FRAME: u32 = 16;

/// The facts about a round that are the same in kind for every game.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub game: GameId,
    pub options: Query,
    pub rules: u32,
    /// Differs from one round to the next.
    pub number: u32,
    pub phase: Phase,
    pub pilot: Pilot,
    pub speed: u32,
    pub countdown: Option<u32>,
    pub seed: Seed,
    pub steps: usize,
    /// Thousandths of the replay that is being watched.
    pub position: u32,
    /// The score of the round that is being raced.
    pub to_beat: Option<u32>,
    pub result: RankedScore,
    pub outcome: Option<Outcome>,
    pub level: Option<LevelReached>,
    pub sets_records: bool,
    /// The day of the challenge that this round is, if it is one.
    pub daily: Option<u32>,
    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub tick: Option<u32>,
    /// Thousandths of a recording that is still being loaded.
    pub loading: Option<u32>,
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

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn pilot(&self) -> Pilot {
        self.pilot
    }

    pub fn events(&self) -> &EventLog {
        &self.events
    }

    /// `None` while there is no motion to draw between steps.
    pub fn step_times(&self) -> Option<StepTimes> {
        let next = self.schedule.due();
        self.phase.is_live().then(|| StepTimes { last: next - self.period(), next })
    }

    pub fn status(&self) -> Status {
        let options = self.setup.config.query();
        let sets_records = self.setup.config.sets_records() && self.pilot == Pilot::Player;
        // A round that begins before midnight is still that day's challenge after it.
        let day = self.start.today;
        let is_daily = sets_records && Challenge::of(G::ID, day).is_met_by(&options, self.seed);
        let rival = self.recording.as_ref().filter(|_| self.pilot != Pilot::Replay);
        Status {
            game: G::ID,
            options,
            rules: self.setup.rules,
            number: self.number,
            phase: self.phase,
            pilot: self.pilot,
            speed: self.speed,
            countdown: self.game().countdown(),
            seed: self.seed,
            steps: self.simulation.steps,
            position: self.position(),
            to_beat: rival.map(|rival| rival.end().game.score()),
            result: self.simulation.result(),
            outcome: self.game().outcome(),
            level: self.game().level_reached(),
            sets_records,
            daily: is_daily.then_some(day),
            tick: self.tick_period(),
            loading: self.loading.as_ref().and_then(|loading| loading.progress()),
        }
    }

    fn tick_period(&self) -> Option<u32> {
        let step = self.game().period();
        if self.loading.is_some() {
            Some(1)
        } else if !self.phase.is_live() || self.waits_for_player() {
            None
        } else if self.ghost.is_some() {
            // A ghost moves at its own pace, between the player's moves.
            Some(FRAME)
        } else {
            Some((step / self.speed).clamp(FRAME.min(step), step))
        }
    }

    /// The round that is being watched, or else this one as far as it has been played.
    pub fn replay(&self) -> Rc<Replay> {
        match &self.recording {
            Some(watched) if self.pilot == Pilot::Replay => watched.replay.clone(),
            _ => Rc::new(Replay {
                game: G::ID,
                rules: self.setup.rules,
                options: self.setup.config.query(),
                seed: self.seed,
                attachment: self.game().attachment(),
                inputs: self.inputs.clone(),
            }),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let rival = self.recording.as_ref().filter(|_| self.pilot != Pilot::Replay);
        Snapshot {
            replay: self.replay(),
            pilot: self.pilot,
            extras: self.setup.extras(),
            rival: rival.map(|rival| rival.replay.clone()),
        }
    }
}
