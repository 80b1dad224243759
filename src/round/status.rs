//! What the page and storage read from a round.

use std::rc::Rc;

use super::reducer::LATE_TURN_GRACE;
use super::{Challenge, EventLog, Phase, Pilot, Race, Round, RoundSummary, Setup, Snapshot};
use crate::engine::{
    Controls, Direction, LevelProgress, Options, Outcome, Playable, Seed, Standing, Uncounted,
};
use crate::replay::{Replay, ReplayIndex, Simulation};
use crate::route::GameId;

/// Milliseconds. A sped-up round takes several steps in one, as the screen could not show more.
const FRAME: u32 = 16;

/// The facts about a round that are the same in kind for every game.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub game: GameId,
    /// Differs from one round to the next.
    pub number: u32,
    pub phase: Phase,
    pub pilot: Pilot,
    pub speed: u32,
    pub countdown: Option<u32>,
    pub seed: Seed,
    pub steps: usize,
    /// Milliseconds of play.
    pub elapsed: u32,
    /// Thousandths of the replay that is being watched.
    pub position: u32,
    pub race: Option<Race>,
    /// The points on show.
    pub score: u32,
    pub standing: Standing,
    pub outcome: Option<Outcome>,
    pub levels: Option<LevelProgress>,
    pub uncounted: Option<Uncounted>,
    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub tick: Option<u32>,
    /// Thousandths of a recording that is still being loaded.
    pub loading: Option<u32>,
}

/// What a round has achieved so far.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundResult {
    pub summary: RoundSummary,
    pub standing: Standing,
    pub outcome: Option<Outcome>,
    pub levels: Option<LevelProgress>,
    pub uncounted: Option<Uncounted>,
}

impl Status {
    /// Whether the player is in a round, as opposed to on a title or watching.
    pub fn is_own_round(&self) -> bool {
        self.phase != Phase::Title && !self.pilot.is_watched()
    }
}

impl<G: Playable> Round<G> {
    pub fn game(&self) -> &Rc<G> {
        &self.simulation.game
    }

    /// The raced round, for as long as it lasted.
    pub fn ghost(&self) -> Option<&Rc<G>> {
        self.ghost.as_ref().map(|ghost| &ghost.game).filter(|ghost| ghost.outcome().is_none())
    }

    /// How the replay that is being watched or raced ends.
    pub fn recorded_standing(&self) -> Option<Standing> {
        self.recording.as_ref().map(|recording| recording.end().game.standing())
    }

    pub fn next_turns(&self) -> [Option<Direction>; 2] {
        self.controls.next_turns()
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
    pub fn progress(&self, now: f64) -> Option<f64> {
        self.phase.is_live().then(|| self.schedule.progress(now, self.period()))
    }

    /// Whether it steps at least as often as a screen has frames, as the ball games do in play.
    pub fn moves_every_frame(&self) -> bool {
        self.phase.is_live() && self.game().period() <= FRAME
    }

    pub fn status(&self) -> Status {
        let own = self.game().standing();
        let lead =
            |ghost: &Simulation<G>| i64::from(own.score) - i64::from(ghost.game.standing().score);
        Status {
            game: G::ID,
            number: self.number,
            phase: self.phase,
            pilot: self.pilot,
            speed: self.speed,
            countdown: self.game().countdown(),
            seed: self.seed,
            steps: self.simulation.steps,
            elapsed: self.simulation.elapsed,
            position: self.position(),
            race: self.rival().map(|rival| Race {
                own,
                to_beat: rival.end().game.standing(),
                lead: self.ghost.as_ref().map(lead),
            }),
            score: self.game().score(),
            standing: own,
            outcome: self.game().outcome(),
            levels: self.game().level_progress(),
            uncounted: self.uncounted(),
            tick: self.tick_period(),
            loading: self.loading.as_ref().and_then(|loading| loading.progress()),
        }
    }

    pub fn result(&self) -> RoundResult {
        let Status { standing, outcome, levels, uncounted, .. } = self.status();
        RoundResult { summary: self.summary(), standing, outcome, levels, uncounted }
    }

    fn uncounted(&self) -> Option<Uncounted> {
        self.pilot.uncounted().or(self.setup.config.mode_info().uncounted)
    }

    fn tick_period(&self) -> Option<u32> {
        let step = self.game().period();
        if self.loading.is_some() {
            Some(1)
        } else if !self.phase.is_live() || self.waits_for_player() {
            None
        } else if self.is_in_grace {
            Some(LATE_TURN_GRACE)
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

    pub fn summary(&self) -> RoundSummary {
        let options = self.setup.config.query();
        let sets_records = self.uncounted().is_none();
        // A round that begins before midnight is still that day's challenge after it.
        let day = self.start.today;
        RoundSummary {
            id: self.start.id,
            game: G::ID,
            rules: self.setup.rules,
            seed: self.seed,
            extras: self.setup.extras(),
            pilot: self.pilot,
            day,
            result: self.game().standing().pack(),
            level: self.game().level_progress().map(|levels| levels.reached),
            sets_records,
            is_daily: sets_records
                && Challenge::of(G::ID, day).is_met_by(&options, Some(self.seed)),
            is_race: self.rival().is_some(),
            options,
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            summary: self.summary(),
            inputs: self.inputs.clone(),
            attachment: Vec::new(),
            rival: self.rival().map(|rival| rival.replay.clone()),
        }
    }

    fn rival(&self) -> Option<&ReplayIndex<G>> {
        self.recording.as_deref().filter(|_| self.pilot != Pilot::Replay)
    }
}
