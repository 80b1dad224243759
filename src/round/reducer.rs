//! The phases of a round, and how commands move it between them.

use std::rc::Rc;

use strum::IntoStaticStr;

use super::schedule::Schedule;
use super::{EventLog, Loading, Pilot, Setup};
use crate::engine::{Controls, Game, Gesture, Seed};
use crate::replay::{InputLog, ReplayIndex, Simulation};

const RESUME_GRACE: f64 = 500.0;
/// Above this speed, sparks and sounds would run together into flicker and noise.
const FASTEST_WITH_EFFECTS: u32 = 2;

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
    /// Leaves the title with the computer playing.
    Watch(Seed),
    Restart(Seed),
    Tick,
    Gesture(Gesture),
    Pause,
    Resume,
    Quit,
    Faster,
    Slower,
    /// To this many thousandths of a replay.
    Seek(u32),
    /// By this many thousandths.
    Skim(i32),
}

pub enum Action<G: Game> {
    /// Shows the title of another link.
    Open(Setup<G>),
    /// Begins from a recording, at this time.
    Load(f64, Loading<G>),
    /// A command, and the time in milliseconds at which it was given.
    At(f64, Command),
}

#[derive(Clone)]
pub struct Round<G: Game> {
    pub(super) setup: Rc<Setup<G>>,
    pub(super) number: u32,
    pub(super) phase: Phase,
    pub(super) pilot: Pilot,
    /// How many times faster than life it is being watched.
    pub(super) speed: u32,
    pub(super) simulation: Simulation<G>,
    pub(super) schedule: Schedule,
    pub(super) event_log: EventLog,
    pub(super) seed: Seed,
    pub(super) inputs: InputLog,
    /// The recording that is being watched or raced.
    pub(super) recording: Option<Rc<ReplayIndex<G>>>,
    pub(super) ghost: Option<Simulation<G>>,
    pub(super) loading: Option<Rc<Loading<G>>>,
    controls: G::Controls,
}

impl<G: Game> Round<G> {
    pub fn new(setup: Setup<G>) -> Self {
        Self::titled(Rc::new(setup), 0, 0)
    }

    /// The round after `action`, or `None` if it changes nothing.
    pub fn reduce(&self, action: Action<G>) -> Option<Self> {
        match action {
            Action::Open(setup) => Some(Self::titled(Rc::new(setup), 0, self.number + 1)),
            Action::Load(now, loading) => Some(self.load(loading, now)),
            Action::At(now, command) => match (&self.loading, command) {
                (None, _) => self.apply(command, now),
                (Some(loading), Command::Tick) => Some(self.load(Loading::clone(loading), now)),
                (Some(_), _) => None,
            },
        }
    }

    fn apply(&self, command: Command, now: f64) -> Option<Self> {
        let (live, titled) = (self.phase.is_live(), self.phase == Phase::Title);
        match command {
            Command::Start(seed) if titled => return Some(self.started(seed, self.pilot, now)),
            Command::Watch(seed) if titled => return Some(self.started(seed, Pilot::Bot, now)),
            Command::Restart(seed) if !titled => {
                return Some(self.started(seed, self.pilot.on_restart(), now));
            }
            Command::Quit if !titled => {
                return Some(Self::titled(self.setup.clone(), 0, self.number + 1));
            }
            Command::Tick
                if !(self.is_due(now) || live && self.ghost_is_due(self.time_into_step(now))) =>
            {
                return None;
            }
            _ => {}
        }
        let mut round = self.clone();
        match command {
            Command::Tick => round.tick(now),
            Command::Gesture(gesture) if live => round.steer(gesture, now),
            Command::Pause if live => round.pause(),
            Command::Resume if self.phase == Phase::Paused => round.resume(now),
            Command::Faster if self.pilot.is_watched() => round.speed = Pilot::faster(self.speed),
            Command::Slower if self.pilot.is_watched() => round.speed = Pilot::slower(self.speed),
            Command::Seek(to) if self.pilot == Pilot::Replay => round.seek(to, now),
            Command::Skim(by) if self.pilot == Pilot::Replay => {
                round.seek(self.position().saturating_add_signed(by), now)
            }
            _ => return None,
        }
        Some(round)
    }

    pub(super) fn titled(setup: Rc<Setup<G>>, seed: Seed, number: u32) -> Self {
        Self {
            simulation: Simulation::new(&setup.config, seed),
            pilot: if setup.autopilot { Pilot::Bot } else { Pilot::Player },
            setup,
            number,
            phase: Phase::Title,
            speed: 1,
            controls: G::Controls::default(),
            schedule: Schedule::default(),
            event_log: EventLog::default(),
            seed,
            inputs: InputLog::default(),
            recording: None,
            ghost: None,
            loading: None,
        }
    }

    pub(super) fn started(&self, fresh: Seed, pilot: Pilot, now: f64) -> Self {
        let mut round =
            Self::titled(self.setup.clone(), self.setup.seed.unwrap_or(fresh), self.number + 1);
        (round.pilot, round.speed, round.recording) = (pilot, self.speed, self.recording.clone());
        round.ghost = self
            .recording
            .as_ref()
            .filter(|_| G::HAS_GHOST && pilot != Pilot::Replay)
            .map(|recording| recording.at(0));
        round.begin(now);
        round
    }

    pub(super) fn begin(&mut self, now: f64) {
        self.follow_game();
        self.schedule = Schedule::at(now + self.period());
    }

    fn steer(&mut self, gesture: Gesture, now: f64) {
        if self.pilot == Pilot::Bot && matches!(gesture, Gesture::Press(..) | Gesture::Swipe(_)) {
            if self.speed > 1 {
                self.resume(now);
            }
            (self.pilot, self.speed) = (Pilot::TakenOver, 1);
        }
        if !self.pilot.is_watched() {
            self.controls.handle(&self.simulation.game, gesture);
        }
        if self.waits_for_player() && self.controls.has_move() {
            self.step();
            self.move_ghost(0.0);
        }
    }

    fn pause(&mut self) {
        self.controls.handle(&self.simulation.game, Gesture::ReleaseAll);
        self.phase = Phase::Paused;
    }

    fn resume(&mut self, now: f64) {
        self.follow_game();
        self.schedule = Schedule::at(now + RESUME_GRACE);
    }

    pub(super) fn waits_for_player(&self) -> bool {
        self.game().is_turn_based() && !self.pilot.is_watched()
    }

    /// Milliseconds of real time to the next step.
    pub(super) fn period(&self) -> f64 {
        f64::from(self.game().period()) / f64::from(self.speed)
    }

    fn is_due(&self, now: f64) -> bool {
        self.phase.is_live() && !self.waits_for_player() && self.schedule.is_due(now, self.period())
    }

    fn tick(&mut self, now: f64) {
        while self.is_due(now) {
            self.step();
            self.schedule.advance(now, self.period());
        }
        self.move_ghost(self.time_into_step(now));
    }

    fn step(&mut self) {
        let input = match self.pilot {
            Pilot::Player | Pilot::TakenOver => self.controls.next_input(&self.simulation.game),
            Pilot::Bot => self.controls.autopilot(&self.simulation.game),
            Pilot::Replay => self.recorded_input().unwrap_or_default(),
        };
        if self.pilot != Pilot::Replay {
            self.inputs.push(G::pack(input));
        }
        let mut events = Vec::new();
        self.simulation.step(input, &mut events);
        self.follow_game();
        if self.speed <= FASTEST_WITH_EFFECTS || self.phase == Phase::Over {
            events.into_iter().for_each(|event| self.event_log.push(event));
        }
    }

    fn recorded_input(&self) -> Option<G::Input> {
        self.recording.as_ref()?.input(&self.simulation)
    }

    fn follow_game(&mut self) {
        self.phase = match (self.game().outcome(), self.game().countdown()) {
            (Some(_), _) => Phase::Over,
            _ if self.pilot == Pilot::Replay && self.recorded_input().is_none() => Phase::Over,
            (None, Some(_)) => Phase::Countdown,
            (None, None) => Phase::Playing,
        };
    }
}
