//! The state of a round, and how each action changes it.

use std::rc::Rc;

use super::schedule::Schedule;
use super::{Action, EventLog, Loading, Phase, Pilot, RoundStart, Setup, speed};
use crate::engine::{Controls, Direction, Gesture, Options, Playable, Player, Seed};
use crate::replay::{InputLog, ReplayIndex, Simulation};

/// Milliseconds from resuming to the next step.
const RESUME_GRACE: f64 = 500.0;
/// Milliseconds for which a fatal step waits for a late turn. The step itself is the same, so no
/// replay changes.
pub(super) const LATE_TURN_GRACE: u32 = 60;
/// Above this speed, sparks and sounds would run together into flicker and noise.
const FASTEST_WITH_EFFECTS: u32 = 2;

/// One game from its title to its result, and on to the next round.
#[derive(Clone)]
pub struct Round<G: Playable> {
    pub(super) setup: Rc<Setup<G>>,
    /// Goes up with each start, restart and quit.
    pub(super) number: u32,
    pub(super) start: RoundStart,
    pub(super) phase: Phase,
    pub(super) pilot: Pilot,
    /// How many times faster than real time it is being watched.
    pub(super) speed: u32,
    pub(super) simulation: Simulation<G>,
    pub(super) schedule: Schedule,
    pub(super) events: EventLog,
    pub(super) seed: Seed,
    pub(super) inputs: InputLog,
    /// The replay that is being watched or raced.
    pub(super) recording: Option<Rc<ReplayIndex<G>>>,
    /// The raced replay, kept in time with the player.
    pub(super) ghost: Option<Simulation<G>>,
    pub(super) loading: Option<Rc<Loading<G>>>,
    /// A fatal step is waiting for a late turn.
    pub(super) is_in_grace: bool,
    pub(super) controls: G::Controls,
    /// The steering keys that are down. They stay down through a pause and into the next round.
    held: Vec<(Player, Direction)>,
}

impl<G: Playable> Round<G> {
    /// A round on its title.
    pub fn new(setup: Setup<G>) -> Self {
        Self::on_title(Rc::new(setup), 0, 0)
    }

    /// A round that begins from a recording. A long one takes some ticks to finish loading.
    pub fn load(mut loading: Loading<G>, start: RoundStart, now: f64) -> Self {
        loading.load_more();
        let mut title = Self::on_title(loading.setup.clone(), 0, 0);
        if loading.progress().is_some() {
            title.start = start;
            title.loading = Some(Rc::new(loading));
            return title;
        }
        let start = loading.resumed_start.unwrap_or(start);
        title.recording = loading.recording.map(Rc::new);
        let Some(resumed) = loading.resumed else {
            return title.started(start, loading.pilot, now);
        };
        let mut round = title.started(start, loading.pilot, now);
        round.simulation = resumed.end().clone();
        round.inputs = resumed.replay.inputs.clone();
        round.phase =
            if round.simulation.game.outcome().is_some() { Phase::Over } else { Phase::Paused };
        round.move_ghost(0.0);
        round
    }

    /// The round after `action`, or `None` if that changes nothing. `now` is in milliseconds.
    pub fn reduce(&self, action: Action, now: f64) -> Option<Self> {
        if let Some(loading) = &self.loading {
            return match action {
                Action::Tick => Some(Self::load(Loading::clone(loading), self.start, now)),
                Action::Quit => Some(self.quit()),
                _ => None,
            };
        }
        if !self.accepts(action, now) {
            return None;
        }
        let mut round = self.clone();
        round.apply(action, now);
        Some(round)
    }

    fn accepts(&self, action: Action, now: f64) -> bool {
        match action {
            Action::Start(_) | Action::Watch(_) => self.phase == Phase::Title,
            Action::Restart(_) | Action::Quit => self.phase != Phase::Title,
            Action::Tick => {
                self.step_is_due(now)
                    || self.phase.is_live() && self.ghost_is_due(self.time_into_step(now))
            }
            Action::Gesture(Gesture::Hold(player, way)) => !self.held.contains(&(player, way)),
            Action::Gesture(Gesture::Release(..) | Gesture::ReleaseAll) => !self.held.is_empty(),
            Action::Gesture(_) | Action::Pause => self.phase.is_live(),
            Action::Resume => self.phase == Phase::Paused,
            Action::Faster | Action::Slower => self.pilot.is_watched(),
            Action::SeekTo(_) | Action::SeekBy(_) => self.pilot == Pilot::Replay,
        }
    }

    fn apply(&mut self, action: Action, now: f64) {
        match action {
            Action::Start(start) => *self = self.started(start, self.pilot, now),
            Action::Watch(start) => *self = self.started(start, Pilot::Bot, now),
            Action::Restart(start) => self.restart(start, now),
            Action::Quit => *self = self.quit(),
            Action::Tick => self.tick(now),
            Action::Gesture(gesture) => self.steer(gesture, now),
            Action::Pause => self.phase = Phase::Paused,
            Action::Resume => self.resume(now),
            Action::Faster => self.speed = speed::faster(self.speed),
            Action::Slower => self.speed = speed::slower(self.speed),
            Action::SeekTo(position) => self.seek(position, now),
            Action::SeekBy(by) => self.seek(self.position().saturating_add_signed(by), now),
        }
    }

    fn on_title(setup: Rc<Setup<G>>, seed: Seed, number: u32) -> Self {
        Self {
            simulation: Simulation::new(&setup.config, setup.rules, seed),
            pilot: if setup.autopilot { Pilot::Bot } else { Pilot::Player },
            setup,
            number,
            start: RoundStart::default(),
            phase: Phase::Title,
            speed: 1,
            controls: G::Controls::default(),
            held: Vec::new(),
            is_in_grace: false,
            schedule: Schedule::default(),
            events: EventLog::default(),
            seed,
            inputs: InputLog::default(),
            recording: None,
            ghost: None,
            loading: None,
        }
    }

    /// The next round with the same setup, speed and recording.
    fn started(&self, start: RoundStart, pilot: Pilot, now: f64) -> Self {
        let seed = self.setup.seed.unwrap_or(start.fresh_seed);
        let mut round = Self {
            start,
            pilot,
            speed: self.speed,
            recording: self.recording.clone(),
            ..Self::on_title(self.setup.clone(), seed, self.number + 1)
        };
        if self.setup.config.mode_info().has_ghost && pilot != Pilot::Replay {
            round.ghost = self.recording.as_ref().map(|rival| rival.at(0));
        }
        for &(player, direction) in &self.held {
            round.steer(Gesture::Hold(player, direction), now);
        }
        round.play_on(now);
        round
    }

    fn quit(&self) -> Self {
        Self::on_title(
            Rc::new(self.setup.with_config(self.setup.config.clone())),
            0,
            self.number + 1,
        )
    }

    fn restart(&mut self, start: RoundStart, now: f64) {
        // A race or a replay stays under the rules of its recording.
        if self.recording.is_none() {
            self.setup = Rc::new(self.setup.with_config(self.setup.config.clone()));
        }
        *self = self.started(start, self.pilot.after_restart(), now);
    }

    /// Makes the round live, unless its game is over, with a whole period until the next step.
    pub(super) fn play_on(&mut self, now: f64) {
        self.update_phase();
        self.schedule = Schedule::at(now + self.period());
    }

    fn steer(&mut self, gesture: Gesture, now: f64) {
        match gesture {
            Gesture::Press(player, way) | Gesture::Hold(player, way) => {
                self.held.retain(|&key| key != (player, way));
                self.held.push((player, way));
            }
            Gesture::Release(player, way) => self.held.retain(|&key| key != (player, way)),
            Gesture::ReleaseAll => self.held.clear(),
            _ => {}
        }
        if self.pilot == Pilot::Bot && matches!(gesture, Gesture::Press(..) | Gesture::Swipe(..)) {
            self.take_over(now);
        }
        if !self.pilot.is_watched() {
            self.controls.handle(&self.simulation.game, gesture);
        }
        let has_turn = self.controls.next_turns() != [None; 2];
        let is_saved = self.is_in_grace && !self.controls.needs_turn(&self.simulation.game);
        if self.phase.is_live() && has_turn && (self.waits_for_player() || is_saved) {
            self.step();
            self.schedule = Schedule::at(now + self.period());
            self.move_ghost(0.0);
        }
    }

    fn take_over(&mut self, now: f64) {
        // Coming down from a high speed, the player needs a moment to see the board.
        if self.speed > 1 {
            self.resume(now);
        }
        self.pilot = Pilot::TakenOver;
        self.speed = 1;
    }

    fn resume(&mut self, now: f64) {
        self.is_in_grace = false;
        self.update_phase();
        self.schedule = Schedule::at(now + RESUME_GRACE);
    }

    pub(super) fn waits_for_player(&self) -> bool {
        self.simulation.game.is_turn_based() && !self.pilot.is_watched()
    }

    /// Milliseconds of real time from one step to the next.
    pub(super) fn period(&self) -> f64 {
        f64::from(self.simulation.game.period()) / f64::from(self.speed)
    }

    fn step_is_due(&self, now: f64) -> bool {
        let period = if self.is_in_grace { LATE_TURN_GRACE.into() } else { self.period() };
        self.phase.is_live() && !self.waits_for_player() && self.schedule.is_due(now, period)
    }

    fn tick(&mut self, now: f64) {
        while self.step_is_due(now) {
            let game = &self.simulation.game;
            if !self.is_in_grace && !self.pilot.is_watched() && self.controls.needs_turn(game) {
                self.is_in_grace = true;
                self.schedule = Schedule::at(now + f64::from(LATE_TURN_GRACE));
            } else {
                self.step();
                self.schedule.advance(now, self.period());
            }
        }
        self.move_ghost(self.time_into_step(now));
    }

    fn step(&mut self) {
        self.is_in_grace = false;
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
        self.controls.after_step(&self.simulation.game);
        self.update_phase();
        if self.speed <= FASTEST_WITH_EFFECTS || self.phase == Phase::Over {
            for event in events {
                self.events.push(event, self.simulation.elapsed);
            }
        }
    }

    fn recorded_input(&self) -> Option<G::Input> {
        self.recording.as_ref()?.input(&self.simulation)
    }

    fn update_phase(&mut self) {
        let game = &self.simulation.game;
        let replay_has_ended = self.pilot == Pilot::Replay && self.recorded_input().is_none();
        self.phase = if game.outcome().is_some() || replay_has_ended {
            Phase::Over
        } else if game.countdown().is_some() {
            Phase::Countdown
        } else {
            Phase::Playing
        };
    }
}
