//! The phases of a round, and how commands move it between them.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::schedule::Schedule;
use super::{Outbox, Run, Setup, Status};
use crate::engine::{Controls, Game, Gesture, Options, Seed};

const RESUME_GRACE: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Title,
    Countdown,
    Playing,
    Paused,
    Over,
}

impl Phase {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Leaves the title. The seed is a fresh one, used unless the link fixes its own.
    Start(Seed),
    Restart(Seed),
    Tick,
    Gesture(Gesture),
    Pause,
    Resume,
    Quit,
}

pub enum Action<G: Game> {
    /// Shows the title of another link.
    Open(Setup<G>),
    /// A command, and the time in milliseconds at which it was given.
    At(f64, Command),
}

#[derive(Clone)]
pub struct Round<G: Game> {
    setup: Rc<Setup<G>>,
    number: u32,
    phase: Phase,
    run: Run<G>,
    controls: G::Controls,
    schedule: Schedule,
    outbox: Outbox,
}

impl<G: Game> Round<G> {
    pub fn new(setup: Setup<G>) -> Self {
        Self::titled(Rc::new(setup), 0, 0)
    }

    pub fn game(&self) -> &G {
        &self.run.game
    }

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn sets_records(&self) -> bool {
        self.setup.config.sets_records() && !self.setup.autopilot
    }

    pub fn events(&self) -> &Outbox {
        &self.outbox
    }

    /// The times of the last step and the next, while the round is live.
    pub fn stride(&self) -> Option<[f64; 2]> {
        self.phase.is_live().then(|| [self.schedule.due() - self.period(), self.schedule.due()])
    }

    pub fn status(&self) -> Status {
        Status {
            game: G::ID,
            options: self.setup.config.query(),
            number: self.number,
            phase: self.phase,
            countdown: self.game().countdown(),
            mark: self.run.mark(),
            outcome: self.game().outcome(),
            sets_records: self.sets_records(),
            tick: (self.phase.is_live() && !self.waits_for_player()).then(|| self.game().period()),
            events: self.outbox.clone(),
        }
    }

    /// The round after `action`, or `None` if it changes nothing.
    pub fn after(&self, action: Action<G>) -> Option<Self> {
        match action {
            Action::Open(setup) => Some(Self::titled(Rc::new(setup), 0, self.number + 1)),
            Action::At(now, command) => self.obey(command, now),
        }
    }

    fn obey(&self, command: Command, now: f64) -> Option<Self> {
        let (live, titled) = (self.phase.is_live(), self.phase == Phase::Title);
        Some(match command {
            Command::Start(seed) if titled => self.started(seed, now),
            Command::Restart(seed) if !titled => self.started(seed, now),
            Command::Quit if !titled => Self::titled(self.setup.clone(), 0, self.number + 1),
            Command::Tick if live && self.is_due(now) => self.changed(|round| round.tick(now)),
            Command::Gesture(gesture) if live => self.changed(|round| round.steer(gesture)),
            Command::Pause if live => self.changed(Self::pause),
            Command::Resume if self.phase == Phase::Paused => {
                self.changed(|round| round.resume(now))
            }
            _ => return None,
        })
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut round = self.clone();
        change(&mut round);
        round
    }

    fn titled(setup: Rc<Setup<G>>, seed: Seed, number: u32) -> Self {
        Self {
            run: Run::new(&setup.config, seed),
            setup,
            number,
            phase: Phase::Title,
            controls: G::Controls::default(),
            schedule: Schedule::default(),
            outbox: Outbox::default(),
        }
    }

    fn started(&self, fresh: Seed, now: f64) -> Self {
        let seed = self.setup.seed.unwrap_or(fresh);
        let mut round = Self::titled(self.setup.clone(), seed, self.number + 1);
        round.follow_game();
        round.schedule = Schedule::at(now + round.period());
        round
    }

    fn steer(&mut self, gesture: Gesture) {
        self.controls.handle(&self.run.game, gesture);
        if self.waits_for_player() && self.controls.has_move() {
            self.step();
        }
    }

    fn waits_for_player(&self) -> bool {
        self.game().is_turn_based() && !self.setup.autopilot
    }

    fn pause(&mut self) {
        self.controls.handle(&self.run.game, Gesture::ReleaseAll);
        self.phase = Phase::Paused;
    }

    fn resume(&mut self, now: f64) {
        self.follow_game();
        self.schedule = Schedule::at(now + RESUME_GRACE);
    }

    fn period(&self) -> f64 {
        f64::from(self.game().period())
    }

    fn is_due(&self, now: f64) -> bool {
        !self.waits_for_player() && self.schedule.is_due(now, self.period())
    }

    fn tick(&mut self, now: f64) {
        while self.phase.is_live() && self.is_due(now) {
            self.step();
            self.schedule.advance(now, self.period());
        }
    }

    fn step(&mut self) {
        let game = &self.run.game;
        let input = if self.setup.autopilot {
            self.controls.autopilot(game)
        } else {
            self.controls.next_input(game)
        };
        let mut events = Vec::new();
        self.run.step(input, &mut events);
        for event in events {
            self.outbox.post(event);
        }
        self.follow_game();
    }

    fn follow_game(&mut self) {
        self.phase = match (self.game().outcome(), self.game().countdown()) {
            (Some(_), _) => Phase::Over,
            (None, Some(_)) => Phase::Countdown,
            (None, None) => Phase::Playing,
        };
    }
}
