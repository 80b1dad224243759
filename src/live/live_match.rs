//! One match on one device: it plays frames as they fall due, and keeps a round to show.

use std::rc::Rc;

use super::gestures::Gestures;
use super::hold::Hold;
use super::pacing::Pacing;
use super::{DeviceId, Fixture, Flow, LiveGame, Packet, SharedLog, Timeline, Trouble, Update};
use crate::engine::{Gesture, Seat};
use crate::replay::Simulation;
use crate::round::{EventLog, Moment, Phase, Round, Seats, Setup};

/// A match as the screen needs it.
#[derive(Clone)]
pub struct MatchView<G: LiveGame> {
    /// Its replay has the confirmed steps alone.
    pub round: Rc<Round<G>>,
    pub flow: Flow,
    pub is_slow: bool,
}

/// A round is replaced whenever it changes, so comparing addresses is enough.
impl<G: LiveGame> PartialEq for MatchView<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.round, &other.round)
            && self.flow == other.flow
            && self.is_slow == other.is_slow
    }
}

pub struct LiveMatch<G: LiveGame> {
    pub fixture: Fixture,
    pub log: SharedLog,
    timeline: Timeline<G>,
    gestures: Gestures,
    pacing: Pacing,
    hold: Hold,
    events: EventLog,
    round: Rc<Round<G>>,
}

impl<G: LiveGame> LiveMatch<G> {
    /// `None` if the device has no seat in it, or it cannot be played.
    pub fn new(fixture: Fixture, device: DeviceId) -> Option<Self> {
        let log = SharedLog::new(fixture.seat_of(device)?, fixture.players.len());
        Self::with_log(fixture, log, device)
    }

    /// Goes on from a log that was saved before a reload.
    pub fn with_log(fixture: Fixture, log: SharedLog, device: DeviceId) -> Option<Self> {
        let setup = Setup { seed: Some(fixture.seed), ..Setup::<G>::new(fixture.config::<G>()?) };
        if !log.fits(fixture.seat_of(device)?, fixture.players.len()) {
            return None;
        }
        let simulation = Simulation::<G>::new(&setup.config, setup.rules, fixture.seed);
        let names = fixture.players.iter().map(|player| player.1.clone()).collect();
        let seats = Seats::between_devices(&*simulation.game, log.own_seat(), names);
        let mut live = Self {
            round: Rc::new(Round::driven(setup, fixture.number)),
            timeline: Timeline::new(simulation, seats),
            fixture,
            log,
            gestures: Gestures::default(),
            pacing: Pacing::NEW,
            hold: Hold::default(),
            events: EventLog::default(),
        };
        live.update_round();
        Some(live)
    }

    pub fn view(&self) -> MatchView<G> {
        MatchView { round: self.round.clone(), flow: self.flow(), is_slow: self.pacing.is_slow }
    }

    /// How far `now` is from the last step to the next. `None` while nothing moves.
    pub fn step_fraction(&self, now: f64) -> Option<f64> {
        self.round.phase().is_live().then(|| self.pacing.fraction(now))
    }

    /// Why it has stopped without a result.
    pub fn trouble(&self) -> Option<Trouble> {
        if self.log.has_mismatch() {
            Some(Trouble::Mismatch)
        } else if self.log.is_replaced() && !self.timeline.is_over() {
            Some(Trouble::Replaced)
        } else {
            None
        }
    }

    pub fn is_under_way(&self) -> bool {
        !self.timeline.is_over() && self.trouble().is_none()
    }

    /// Those that have not been given up.
    pub fn other_devices(&self) -> Vec<DeviceId> {
        self.log.others().map(|seat| self.fixture.players[seat].0).collect()
    }

    /// The devices whose connections seem to be lost.
    pub fn silent_devices(&self) -> Vec<DeviceId> {
        self.hold.silent(&self.log).map(|seat| self.fixture.players[seat].0).collect()
    }

    pub fn handle(&mut self, gesture: Gesture) {
        if let Some(gesture) = G::shared_gesture(gesture) {
            self.gestures.push(gesture);
        }
    }

    pub fn tick(&mut self, now: f64, is_away: bool) {
        let is_catching_up = self.timeline.is_catching_up(&self.log);
        self.log.set_away(self.is_under_way() && (is_away || is_catching_up));
        if self.is_under_way() {
            self.hold.tick(now, &mut self.log);
        }
        self.log.agree();
        if !self.is_under_way() {
            return;
        }
        match self.flow() {
            Flow::Running => self.play_due_frames(now),
            Flow::Held { .. } => {
                self.gestures.keep_held_keys();
                self.pacing = Pacing::NEW;
            }
            Flow::Gathering | Flow::Resuming(_) => {}
        }
        let events = self.timeline.follow(&self.log);
        if !is_catching_up {
            for event in events {
                self.events.push(event, self.timeline.shown().simulation.elapsed);
            }
        }
        if self.has_changed() {
            self.update_round();
        }
    }

    /// One for each other player's device. A player who has been given up is sent them too, and so learns it.
    pub fn packets(&self, now: f64) -> impl Iterator<Item = (DeviceId, Packet)> {
        let checksums = self.timeline.checksums();
        let latest = checksums.len() - 1;
        let checksum = (latest as u32, checksums[latest].to_le_bytes());
        let others = (0..self.fixture.players.len()).filter(|&seat| seat != self.log.own_seat());
        others.map(move |seat| {
            let update = Box::new(self.log.update_for(seat, now));
            (
                self.fixture.players[seat].0,
                Packet::Frames { number: self.fixture.number, update, checksum },
            )
        })
    }

    pub fn receive(&mut self, from: DeviceId, update: Update, (index, checksum): (u32, [u8; 4])) {
        if let Some(seat) = self.other_seat(from)
            && self.log.merge(seat, update, G::shared_gesture)
            && self
                .timeline
                .checksums()
                .get(index as usize)
                .is_some_and(|own| own.to_le_bytes() != checksum)
        {
            self.log.note_mismatch();
        }
    }

    /// That device's player has left for good.
    pub fn give_up(&mut self, device: DeviceId) {
        if let Some(seat) = self.other_seat(device) {
            self.log.give_up(seat);
        }
    }

    fn other_seat(&self, device: DeviceId) -> Option<Seat> {
        let seat = self.fixture.seat_of(device)?;
        (seat != self.log.own_seat()).then_some(seat)
    }

    fn flow(&self) -> Flow {
        if self.timeline.is_over() { Flow::Running } else { self.hold.flow(&self.log) }
    }

    fn play_due_frames(&mut self, now: f64) {
        while self.pacing.is_due(now) {
            let has_room = self.log.has_room_for_frame();
            if has_room {
                self.log.add_own_frame(self.gestures.pop().and_then(G::shared_gesture));
            }
            self.pacing.advance(now, self.log.lead(), !has_room);
        }
    }

    fn phase(&self) -> Phase {
        match self.flow() {
            _ if self.timeline.is_over() => Phase::Over,
            Flow::Held { .. } | Flow::Resuming(_) => Phase::Paused,
            _ if self.timeline.shown().simulation.game.countdown().is_some() => Phase::Countdown,
            Flow::Gathering | Flow::Running => Phase::Playing,
        }
    }

    /// Most frames of the Arena change nothing that can be seen, and need no render.
    fn has_changed(&self) -> bool {
        let (shown, seat) = (self.timeline.shown(), self.log.own_seat());
        !Rc::ptr_eq(self.round.game(), &shown.simulation.game)
            || self.round.phase() != self.phase()
            || self.round.seats().next_turn(seat) != shown.seats.next_turn(seat)
    }

    fn update_round(&mut self) {
        let shown = self.timeline.shown();
        self.round = Rc::new(self.round.at(Moment {
            phase: self.phase(),
            speed: shown.speed(),
            simulation: shown.simulation.clone(),
            seats: shown.seats.clone(),
            inputs: self.timeline.inputs().clone(),
            events: self.events.clone(),
        }));
    }
}
