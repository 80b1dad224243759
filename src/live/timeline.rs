//! Rollback: the game is played on with guesses for what has not arrived, and played again from the first
//! frame in which a guess was wrong.

use std::collections::VecDeque;

use super::LiveGame;
use super::game::{MOST_SEATS, is_decisive};
use super::shared_log::{Deed, SharedLog};
use crate::codec::checksum;
use crate::engine::{Cue, Event, Input, PackedInput};
use crate::replay::{InputLog, Simulation};
use crate::round::Seats;

/// In milliseconds. A ball moves on every frame, and a snake on every nth.
pub const FRAME: u32 = 10;
const SPEED_OF_BOTS: u32 = 5;
const FRAMES_PER_CHECKSUM: usize = 50;
/// After a reload the whole match is played again, this many frames at a time.
const FRAMES_PER_SLICE: usize = 300;

/// All that a frame changes. A copy shares the game until that steps.
#[derive(Clone)]
pub struct State<G: LiveGame> {
    pub simulation: Simulation<G>,
    pub seats: Seats<G>,
    /// Milliseconds since the last step.
    waited: u32,
}

impl<G: LiveGame> State<G> {
    /// How many times faster than real time the game runs.
    pub fn speed(&self) -> u32 {
        if self.simulation.game.is_left_to_bots(&self.seats) { SPEED_OF_BOTS } else { 1 }
    }
}

/// One frame that has been played, and the state after it.
struct Frame<G: LiveGame> {
    deeds: [Deed; MOST_SEATS],
    state: State<G>,
    /// `None` if the game did not step in it.
    input: Option<PackedInput>,
    events: Vec<Event>,
    is_shown: bool,
}

impl<G: LiveGame> Frame<G> {
    fn play(mut state: State<G>, deeds: [Deed; MOST_SEATS]) -> Self {
        state.waited += FRAME * state.speed();
        let State { simulation, seats, waited } = &mut state;
        for (seat, &deed) in deeds.iter().enumerate().take(seats.names().len()) {
            match deed {
                Deed::Nothing => {}
                Deed::Makes(gesture) => seats.handle_at(&simulation.game, seat, gesture),
                Deed::IsGone => seats.give_to_bot(seat),
            }
        }
        let (mut input, mut events) = (None, Vec::new());

        if *waited >= simulation.game.period() && simulation.game.outcome().is_none() {
            let moves = seats.next_input(simulation);
            simulation.step(moves, &mut events);
            seats.after_step(&simulation.game);
            (input, *waited) = (Some(moves.pack()), 0);
        }
        Self { deeds, state, input, events, is_shown: false }
    }
}

pub struct Timeline<G: LiveGame> {
    /// After the frames in which every deed is known.
    confirmed: State<G>,
    confirmed_frames: usize,
    /// Those of the confirmed steps.
    inputs: InputLog,
    /// Of the confirmed state, at fixed frames and at the end. Each covers the one before it.
    checksums: Vec<u32>,
    /// The frames after the confirmed ones.
    guessed: VecDeque<Frame<G>>,
}

impl<G: LiveGame> Timeline<G> {
    pub fn new(simulation: Simulation<G>, seats: Seats<G>) -> Self {
        Self {
            checksums: vec![simulation.game.checksum()],
            confirmed: State { simulation, seats, waited: 0 },
            confirmed_frames: 0,
            inputs: InputLog::default(),
            guessed: VecDeque::new(),
        }
    }

    /// The latest state, short of any decisive event that rests on a guess.
    pub fn shown(&self) -> &State<G> {
        self.guessed
            .iter()
            .rfind(|frame| frame.is_shown)
            .map_or(&self.confirmed, |frame| &frame.state)
    }

    pub fn inputs(&self) -> &InputLog {
        &self.inputs
    }

    pub fn checksums(&self) -> &[u32] {
        &self.checksums
    }

    pub fn is_over(&self) -> bool {
        self.confirmed.simulation.game.outcome().is_some()
    }

    pub fn is_catching_up(&self, log: &SharedLog) -> bool {
        !self.is_over() && self.frames() < log.own_frames()
    }

    /// Brings the game into line with the log. Returns the events that have not been shown before.
    pub fn follow(&mut self, log: &SharedLog) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        let taken_back = self.roll_back(log);
        for number in (self.frames()..log.own_frames()).take(FRAMES_PER_SLICE) {
            let before = self.guessed.back().map_or(&self.confirmed, |frame| &frame.state);
            self.guessed.push_back(Frame::play(before.clone(), log.deeds(number)));
        }
        let events = self.show(log, taken_back);
        self.confirm(log);
        events
    }

    fn frames(&self) -> usize {
        self.confirmed_frames + self.guessed.len()
    }

    /// Forgets the frames from the first wrong guess on. Returns the cues that were shown in them.
    fn roll_back(&mut self, log: &SharedLog) -> Vec<Cue> {
        let numbered = self.guessed.iter().zip(self.confirmed_frames..);
        let right =
            numbered.take_while(|&(frame, number)| frame.deeds == log.deeds(number)).count();
        let shown = self.guessed.drain(right..).filter(|frame| frame.is_shown);
        shown.flat_map(|frame| frame.events).map(|event| event.cue).collect()
    }

    /// An event that was `taken_back` and has happened again is not shown twice.
    fn show(&mut self, log: &SharedLog, mut taken_back: Vec<Cue>) -> Vec<Event> {
        let mut events = Vec::new();
        let numbered = self.guessed.iter_mut().zip(self.confirmed_frames..);
        for (frame, number) in numbered.filter(|(frame, _)| !frame.is_shown) {
            if number >= log.known_frames() && frame.events.iter().any(is_decisive) {
                break;
            }
            frame.is_shown = true;
            for &event in &frame.events {
                if let Some(index) = taken_back.iter().position(|&cue| cue == event.cue) {
                    taken_back.swap_remove(index);
                } else {
                    let cue = frame.state.simulation.game.cue_for(log.own_seat(), event.cue);
                    events.push(Event { cue, ..event });
                }
            }
        }
        events
    }

    fn confirm(&mut self, log: &SharedLog) {
        while self.confirmed_frames < log.known_frames()
            && !self.is_over()
            && let Some(frame) = self.guessed.pop_front()
        {
            self.confirmed = frame.state;
            self.confirmed_frames += 1;
            if let Some(input) = frame.input {
                self.inputs.push(input);
            }
            if self.confirmed_frames.is_multiple_of(FRAMES_PER_CHECKSUM) || self.is_over() {
                let before = self.checksums[self.checksums.len() - 1];
                let both = [before, self.confirmed.simulation.game.checksum()];
                self.checksums.push(checksum(both.map(u32::to_le_bytes).as_flattened()));
            }
        }
    }
}
