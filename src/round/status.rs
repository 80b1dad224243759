//! What the page reads from a round.

use std::iter::successors;
use std::rc::Rc;

use super::clock::SCREEN_FRAME;
use super::guide::Guide;
use super::{Daily, EventLog, Help, Phase, Pilot, Race, Round, RoundSummary, Seats, Setup};
use crate::engine::{Day, Feat, LevelProgress, Options, Outcome, Playable, Standing, Uncounted};
use crate::replay::{Challenge, Player, Simulation};

/// The facts about a round that are the same in kind for every game.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// Differs from one round to the next.
    pub id: u32,
    pub phase: Phase,
    pub pilot: Pilot,
    pub speed: u32,
    pub countdown: Option<u32>,
    pub steps: usize,
    /// How many moves have been taken back.
    pub undos: usize,
    /// Milliseconds of play.
    pub elapsed: u32,
    /// Thousandths of the replay that is being watched.
    pub position: u32,
    pub race: Option<Race>,
    /// The points on show.
    pub score: u32,
    /// The game's points are below the highest that they have been.
    pub has_fallen: bool,
    pub standing: Standing,
    pub outcome: Option<Outcome>,
    pub levels: Option<LevelProgress>,
    pub feats: Vec<Feat>,
    pub uncounted: Option<Uncounted>,
    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub tick: Option<u32>,
}

/// What a round has achieved so far.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundResult {
    pub summary: RoundSummary,
    pub standing: Standing,
    pub outcome: Option<Outcome>,
    pub levels: Option<LevelProgress>,
    pub feats: Vec<Feat>,
    pub uncounted: Option<Uncounted>,
}

impl<G: Playable> Round<G> {
    pub fn game(&self) -> &Rc<G> {
        &self.simulation.game
    }

    /// The raced round, for as long as it lasted.
    pub fn ghost(&self) -> Option<&Rc<G>> {
        let ghost = &self.rival.as_ref()?.ghost.as_ref()?.game;
        ghost.outcome().is_none().then_some(ghost)
    }

    pub fn seats(&self) -> &Seats<G> {
        &self.seats
    }

    pub fn is_race(&self) -> bool {
        self.rival.is_some()
    }

    /// The challenge that is being raced.
    pub fn challenge(&self) -> Option<&Rc<Challenge>> {
        self.rival.as_ref()?.recording.replay.challenge.as_ref()
    }

    /// As [`Self::challenge`], unless this player sent it.
    pub fn challenge_to(&self, player: &Player) -> Option<&Rc<Challenge>> {
        self.challenge().filter(|challenge| !challenge.is_from(player))
    }

    pub fn id(&self) -> u32 {
        self.start.id
    }

    /// How many times faster than real time it is being watched.
    pub fn speed(&self) -> u32 {
        self.clock.speed
    }

    /// How many milliseconds this much play takes to watch.
    pub fn real_time(&self, milliseconds: u32) -> u32 {
        self.clock.real_time(milliseconds) as u32
    }

    pub fn steps(&self) -> usize {
        self.simulation.steps
    }

    /// The game after this many of the steps so far.
    pub fn game_at(&self, step: usize) -> Rc<G> {
        self.state_at(step).game
    }

    /// The game before each of the last `count` steps, and as it stands.
    pub fn last_states(&self, count: usize) -> Vec<Rc<G>> {
        let replay = self.replay();
        let step = |simulation: &Simulation<G>| {
            let input = simulation.next_in(&replay.inputs)?;
            let mut next = simulation.clone();
            next.step(input, &mut Vec::new());
            Some(next)
        };
        let first = self.state_at(self.steps().saturating_sub(count));
        successors(Some(first), step).take(count + 1).map(|simulation| simulation.game).collect()
    }

    pub fn guide(&self) -> Option<&Guide<G>> {
        self.guide.as_ref()
    }

    pub fn help(&self) -> Option<Help> {
        self.help
    }

    /// Whether the player is at a menu that the game waits for.
    pub fn is_choosing(&self) -> bool {
        self.phase.is_live() && self.game().awaits_choice() && !self.pilot().is_watched()
    }

    pub fn awaits_direction(&self) -> bool {
        self.awaits_direction
    }

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    pub fn next_setup(&self) -> &Setup<G> {
        &self.next
    }

    /// The points on show. Once the round is over they are those that count, even if they had fallen.
    pub fn score(&self) -> u32 {
        if self.phase == Phase::Over { self.game().standing().score } else { self.game().score() }
    }

    /// The day for which it counts.
    pub fn day(&self) -> Day {
        self.start.today
    }

    pub(super) fn is_daily_of(&self, day: Day) -> bool {
        Daily::of(G::ID, day).is_met_by(&self.setup.config.query(), Some(self.seed))
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn pilot(&self) -> Pilot {
        self.seats.pilot()
    }

    pub fn events(&self) -> &EventLog {
        &self.events
    }

    /// `None` while there is no motion to draw between steps.
    pub fn step_fraction(&self, now: f64) -> Option<f64> {
        self.phase.is_live().then(|| self.clock.step_fraction(now, self.game().period()))
    }

    /// Whether it steps at least as often as a screen has frames, as the ball games do in play.
    pub fn moves_every_frame(&self) -> bool {
        self.phase.is_live() && self.game().period() <= SCREEN_FRAME
    }

    pub fn status(&self) -> Status {
        let own = self.game().standing();
        Status {
            id: self.id(),
            phase: self.phase,
            pilot: self.pilot(),
            speed: self.speed(),
            countdown: self.game().countdown(),
            steps: self.simulation.steps,
            undos: self.undos,
            elapsed: self.simulation.elapsed,
            position: self.position(),
            race: self.rival.as_ref().map(|rival| rival.race(own)),
            score: self.score(),
            has_fallen: own.tiebreak.is_none() && self.game().score() < own.score,
            standing: own,
            outcome: self.game().outcome(),
            levels: self.game().level_progress(),
            feats: self.game().feats(),
            uncounted: self.uncounted(),
            tick: self.tick_period(),
        }
    }

    pub fn result(&self) -> RoundResult {
        let Status { standing, outcome, levels, feats, uncounted, .. } = self.status();
        RoundResult { summary: self.summary(), standing, outcome, levels, feats, uncounted }
    }

    pub fn uncounted(&self) -> Option<Uncounted> {
        let assisted = self.help.map(|_| Uncounted::Assisted);
        self.pilot().uncounted().or(assisted).or(self.setup.config.mode_info().uncounted)
    }
}
