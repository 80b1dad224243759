//! The state of a round, and how each action changes it.

use std::rc::Rc;

use super::clock::{Clock, SCREEN_FRAME};
use super::guide::Guide;
use super::held_keys::HeldKeys;
use super::race::Rival;
use super::{Action, Advice, EventLog, Help, Phase, Pilot, RoundStart, Seats, Setup};
use crate::engine::{Gesture, Input, Playable, Seed};
use crate::replay::{InputLog, Keyframes, ReplayIndex, Simulation};

/// Above this speed, sparks and sounds would run together into flicker and noise.
const FASTEST_WITH_EFFECTS: u32 = 2;

/// One game from its first step to its result.
#[derive(Clone)]
pub struct Round<G: Playable> {
    pub(super) setup: Rc<Setup<G>>,
    /// What a restart plays, and the title shows after a quit.
    pub(super) next: Rc<Setup<G>>,
    pub(super) start: RoundStart,
    pub(super) seed: Seed,
    pub(super) phase: Phase,
    pub(super) simulation: Simulation<G>,
    pub(super) seats: Seats<G>,
    pub(super) clock: Clock,
    pub(super) inputs: InputLog,
    pub(super) keyframes: Keyframes<G>,
    pub(super) events: EventLog,
    pub(super) rival: Option<Rival<G>>,
    pub(super) guide: Option<Guide<G>>,
    pub(super) help: Option<Help>,
    /// It has just had help, and stands still until the player steers.
    pub(super) awaits_direction: bool,
    pub(super) advice: Option<Advice>,
    /// How many moves have been taken back since it was begun or loaded.
    pub(super) undos: usize,
    pub(super) has_just_undone: bool,
}

impl<G: Playable> Round<G> {
    /// `recording` is watched if the pilot is a replay, and otherwise raced.
    pub(super) fn new(
        setup: Setup<G>,
        pilot: Pilot,
        recording: Option<Rc<ReplayIndex<G>>>,
        start: RoundStart,
        now: f64,
    ) -> Self {
        let seed = setup.seed.unwrap_or(start.fresh_seed);
        let simulation = Simulation::<G>::new(&setup.config, setup.rules, seed);
        let game = &*simulation.game;
        let (seats, rival) = match recording {
            Some(watched) if pilot == Pilot::Replay => (Seats::replaying(game, watched), None),
            raced => (Seats::new(game, pilot), raced.map(Rival::new)),
        };
        let mut round = Self {
            next: Rc::new(setup.under_latest_rules()),
            setup: Rc::new(setup),
            start,
            seed,
            phase: Phase::Playing,
            keyframes: Keyframes::new(simulation.clone()),
            simulation,
            seats,
            clock: Clock::REAL_TIME,
            inputs: InputLog::default(),
            events: EventLog::default(),
            rival,
            guide: None,
            help: None,
            awaits_direction: false,
            advice: None,
            undos: 0,
            has_just_undone: false,
        };
        round.play_on(now);
        round
    }

    /// Paused, after the steps that have already been `played`.
    pub(super) fn after(mut self, played: &ReplayIndex<G>) -> Self {
        self.simulation = played.end().clone();
        self.inputs = played.replay.inputs.clone();
        self.keyframes = played.keyframes.clone();
        self.phase =
            if self.simulation.game.outcome().is_some() { Phase::Over } else { Phase::Paused };
        self.move_ghost(0.0);
        self
    }

    pub(super) fn with_held_keys(mut self, held: &HeldKeys, now: f64) -> Self {
        for gesture in held.gestures() {
            self.steer(gesture, now);
        }
        self
    }

    /// The next round, at the same speed and with the same recording.
    pub(super) fn restarted(&self, start: RoundStart, now: f64) -> Self {
        let raced = self.rival.as_ref().map(|rival| &rival.recording);
        let recording = self.seats.recording().or(raced).cloned();
        // A race or a replay stays under the rules of its recording.
        let setup = Setup::clone(if recording.is_some() { &self.setup } else { &self.next });
        let mut round = Self::new(setup, self.seats.pilot().after_restart(), recording, start, now);
        round.clock.speed = self.clock.speed;
        round.play_on(now);
        round
    }

    /// The round after `action`, or `None` if that changes nothing.
    pub(super) fn reduce(&self, action: Action, now: f64) -> Option<Self> {
        let (is_live, pilot) = (self.phase.is_live(), self.seats.pilot());
        let mut round = self.clone();
        match action {
            Action::Tick if self.step_is_due(now) || self.ghost_is_due(now) => round.tick(now),
            Action::Plan if self.has_time_to_plan() => round.seats.plan_one(self.game())?,
            Action::Gesture(gesture) if is_live || gesture.is_key_state() => {
                round.steer(gesture, now)
            }
            Action::Undo if self.is_solving() => round.undo()?,
            Action::AskForAdvice if self.can_ask_for_advice() && self.advice.is_none() => {
                round.advice = Some(Advice::Wanted);
            }
            Action::Advise(advice) if self.advice == Some(Advice::Wanted) => {
                round.take_advice(advice)
            }
            Action::Date(today) if self.phase != Phase::Over && self.is_daily_of(today) => {
                round.start.today = today;
            }
            Action::Pause if is_live => round.phase = Phase::Paused,
            Action::Resume if self.phase == Phase::Paused => round.resume(now),
            Action::Faster if pilot.is_watched() => round.clock.faster(),
            Action::Slower if pilot.is_watched() => round.clock.slower(),
            Action::SeekTo(position) => round.seek(position, now)?,
            Action::SeekBy(by) => round.seek(self.position().saturating_add_signed(by), now)?,
            _ => return None,
        }
        Some(round)
    }

    /// Milliseconds between ticks, or `None` while the round needs no timer.
    pub(super) fn tick_period(&self) -> Option<u32> {
        let has_ghost = self.rival.as_ref().is_some_and(|rival| rival.ghost.is_some());
        if !self.phase.is_live() || self.waits_for_player() {
            None
        } else if has_ghost && !self.clock.is_in_grace {
            // A ghost moves at its own pace, between the player's moves.
            Some(SCREEN_FRAME)
        } else {
            Some(self.clock.tick_period(self.period()))
        }
    }

    /// Whether it has rivals, and time between its steps in which they can choose their moves.
    pub fn has_time_to_plan(&self) -> bool {
        self.phase == Phase::Playing
            && !self.moves_every_frame()
            && self.speed() == 1
            && (1..self.game().seating().seats).any(|seat| self.seats.is_bot(seat))
    }

    /// Thousandths of the replay that is being watched.
    pub(super) fn position(&self) -> u32 {
        self.seats.recording().map_or(0, |watched| watched.thousandths(self.simulation.steps))
    }

    fn tick(&mut self, now: f64) {
        while self.step_is_due(now) {
            if !self.clock.is_in_grace && self.seats.needs_turn(&self.simulation.game) {
                self.clock.begin_grace(now);
            } else {
                self.step();
                self.clock.advance(now, self.period());
            }
        }
        self.move_ghost(self.clock.time_into_step(now, self.period()));
    }

    fn step(&mut self) {
        let input = self.seats.next_input(&self.simulation);
        let mut events = Vec::new();
        // A replay goes through each of its inputs, whatever they do.
        let is_replay = self.seats.recording().is_some();
        if is_replay || !self.simulation.game.refuses(input, &mut events) {
            self.simulation.step(input, &mut events);
            if !is_replay {
                self.inputs.push(input.pack());
                self.keyframes.note(&self.simulation);
            }
            self.after_step();
        }
        if self.clock.speed <= FASTEST_WITH_EFFECTS || self.phase == Phase::Over {
            for event in events {
                self.events.push(event, self.simulation.elapsed);
            }
        }
    }

    fn after_step(&mut self) {
        self.seats.after_step(&self.simulation.game);
        if let Some(guide) = &mut self.guide {
            guide.after_step(&self.simulation.game);
        }
        (self.advice, self.has_just_undone) = (None, false);
        self.update_phase();
    }

    /// Forgets all that came after `step`.
    pub(super) fn go_back_to(&mut self, step: usize) {
        self.simulation = self.state_at(step);
        self.inputs = self.inputs.first(step);
        self.keyframes = self.keyframes.until(step);
    }

    pub(super) fn state_at(&self, step: usize) -> Simulation<G> {
        match self.seats.recording() {
            Some(watched) => watched.at(step),
            None => self.keyframes.at(step, &self.inputs),
        }
    }

    fn steer(&mut self, gesture: Gesture, now: f64) {
        let is_direction = matches!(gesture, Gesture::Press(..) | Gesture::Swipe(..));
        if is_direction && self.seats.pilot() == Pilot::Bot {
            self.take_over(now);
        }
        if is_direction && self.awaits_direction && self.phase.is_live() {
            self.awaits_direction = false;
            self.clock.start(now, self.period());
        }
        self.seats.handle(&self.simulation.game, gesture);
        let has_dodged = self.clock.is_in_grace && !self.seats.needs_turn(&self.simulation.game);
        if self.phase.is_live() && self.seats.has_move() && (self.waits_for_player() || has_dodged)
        {
            self.step();
            self.clock.start(now, self.period());
            self.move_ghost(0.0);
        }
    }

    fn take_over(&mut self, now: f64) {
        // Coming down from a high speed, the player needs a moment to see the board.
        if self.clock.speed > 1 {
            self.resume(now);
        }
        self.seats = Seats::new(&self.simulation.game, Pilot::TakenOver);
        self.clock.speed = 1;
    }

    fn resume(&mut self, now: f64) {
        self.update_phase();
        self.clock.resume(now);
    }

    /// `None` unless a replay is being watched.
    fn seek(&mut self, thousandths: u32, now: f64) -> Option<()> {
        let watched = self.seats.recording()?;
        let step = (watched.end().steps as u64 * u64::from(thousandths)).div_ceil(1000);
        self.simulation = watched.at(step as usize);
        let was_paused = self.phase == Phase::Paused;
        self.play_on(now);
        if was_paused && self.phase != Phase::Over {
            self.phase = Phase::Paused;
        }
        Some(())
    }

    /// Makes the round live, unless its game is over, with a whole period until the next step.
    pub(super) fn play_on(&mut self, now: f64) {
        self.update_phase();
        self.clock.start(now, self.period());
    }

    fn update_phase(&mut self) {
        let game = &self.simulation.game;
        let replay_has_ended =
            self.seats.recording().is_some_and(|watched| watched.input(&self.simulation).is_none());
        self.phase = if game.outcome().is_some() || replay_has_ended {
            Phase::Over
        } else if game.countdown().is_some() {
            Phase::Countdown
        } else {
            Phase::Playing
        };
    }

    /// Brings the ghost to `ahead` milliseconds after the player's last step.
    fn move_ghost(&mut self, ahead: f64) {
        if let Some(rival) = &mut self.rival {
            rival.catch_up(f64::from(self.simulation.elapsed) + ahead);
        }
    }

    fn ghost_is_due(&self, now: f64) -> bool {
        let time =
            f64::from(self.simulation.elapsed) + self.clock.time_into_step(now, self.period());
        self.phase.is_live()
            && self.rival.as_ref().is_some_and(|rival| rival.input_due(time).is_some())
    }

    fn step_is_due(&self, now: f64) -> bool {
        self.phase.is_live() && !self.waits_for_player() && self.clock.is_due(now, self.period())
    }

    fn waits_for_player(&self) -> bool {
        let game = &self.simulation.game;
        self.awaits_direction
            || (game.is_turn_based() || game.awaits_choice()) && !self.seats.pilot().is_watched()
    }

    fn period(&self) -> u32 {
        self.simulation.game.period()
    }
}
