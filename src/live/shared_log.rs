//! What every player has done in each frame, as far as this device knows, and who is still playing.
//!
//! Each device passes on all that it knows, so two that cannot connect can play through a third.

use std::array;

use serde::{Deserialize, Serialize};

use super::game::MOST_SEATS;
use crate::engine::{Gesture, Seat};

/// The most frames that a device plays ahead of what it knows of the others.
const MOST_GUESSED_FRAMES: usize = 15;
/// The most frames of one seat that one packet carries.
const LONGEST_SPAN: usize = 3 * MOST_GUESSED_FRAMES;

/// What one seat does in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// Also the guess for a frame that has not arrived. A held key stays held.
    Nothing,
    Makes(Gesture),
    /// The player has gone, and the computer has the seat.
    IsGone,
}

/// What a device says of itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// In milliseconds on its own clock. 0 until it has been heard.
    pub time: u64,
    /// How many frames it has of each seat.
    frames: [u32; MOST_SEATS],
    /// The seats to whose devices it no longer listens.
    given_up: [bool; MOST_SEATS],
    /// It is paused, hidden, or catching up after a reload.
    pub is_away: bool,
    has_mismatch: bool,
}

/// Some of one seat's frames.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct FrameSpan {
    first_frame: u32,
    gestures: Vec<Option<Gesture>>,
}

/// What one device tells another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    reports: [Report; MOST_SEATS],
    spans: [FrameSpan; MOST_SEATS],
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SharedLog {
    own_seat: Seat,
    players: usize,
    /// At most one gesture for each seat and frame.
    gestures: [Vec<Option<Gesture>>; MOST_SEATS],
    reports: [Report; MOST_SEATS],
    /// The seats that have been given up, and on whose last frame all the others agree.
    is_closed: [bool; MOST_SEATS],
}

impl SharedLog {
    pub fn new(own_seat: Seat, players: usize) -> Self {
        let (gestures, reports, is_closed) = Default::default();
        Self { own_seat, players, gestures, reports, is_closed }
    }

    /// Whether a stored log could be that of this seat, among this many players.
    pub fn fits(&self, seat: Seat, players: usize) -> bool {
        (self.own_seat, self.players) == (seat, players)
            && !self.is_closed[seat]
            && self.gestures.iter().all(|log| log.len() <= self.own_frames() + MOST_GUESSED_FRAMES)
    }

    pub fn own_seat(&self) -> Seat {
        self.own_seat
    }

    /// The other seats that have not been given up.
    pub fn others(&self) -> impl Iterator<Item = Seat> {
        (0..self.players).filter(|&seat| seat != self.own_seat && !self.own().given_up[seat])
    }

    pub fn report(&self, seat: Seat) -> &Report {
        &self.reports[seat]
    }

    pub fn own_frames(&self) -> usize {
        self.gestures[self.own_seat].len()
    }

    /// The frames for which nothing has to be guessed.
    pub fn known_frames(&self) -> usize {
        let open = (0..self.players).filter(|&seat| !self.is_closed[seat]);
        open.map(|seat| self.gestures[seat].len()).min().unwrap_or_default()
    }

    pub fn deeds(&self, frame: usize) -> [Deed; MOST_SEATS] {
        array::from_fn(|seat| match self.gestures[seat].get(frame) {
            Some(&Some(gesture)) => Deed::Makes(gesture),
            None if self.is_closed[seat] => Deed::IsGone,
            Some(None) | None => Deed::Nothing,
        })
    }

    pub fn has_room_for_frame(&self) -> bool {
        self.own_frames() - self.known_frames() < MOST_GUESSED_FRAMES
    }

    pub fn add_own_frame(&mut self, gesture: Option<Gesture>) {
        self.gestures[self.own_seat].push(gesture);
    }

    /// How many frames this device's clock is ahead of the one that is furthest behind. Each of two
    /// devices seems ahead of the other by the delay between them, and the difference leaves that out.
    pub fn lead(&self) -> f64 {
        let lead_over = |seat: Seat| {
            let theirs = self.reports[seat].frames.map(f64::from);
            let own_lead = self.own_frames() as f64 - self.gestures[seat].len() as f64;
            (own_lead - (theirs[seat] - theirs[self.own_seat])) / 2.0
        };
        self.others().map(lead_over).fold(0.0, f64::max)
    }

    pub fn set_away(&mut self, is_away: bool) {
        self.reports[self.own_seat].is_away = is_away;
    }

    pub fn note_mismatch(&mut self) {
        self.reports[self.own_seat].has_mismatch = true;
    }

    pub fn has_mismatch(&self) -> bool {
        self.own().has_mismatch
    }

    pub fn give_up(&mut self, seat: Seat) {
        self.reports[self.own_seat].given_up[seat] = true;
    }

    /// Whether the others have given this device up.
    pub fn is_replaced(&self) -> bool {
        self.others().any(|seat| self.reports[seat].given_up[self.own_seat])
    }

    /// Gives up whom any other device has, and closes those seats once all have the same frames of them.
    /// No device takes more from a seat that it has given up, so none can then have a later frame.
    pub fn agree(&mut self) {
        if self.is_replaced() {
            return;
        }
        let others = Vec::from_iter(self.others().map(|seat| self.reports[seat]));
        let own = &mut self.reports[self.own_seat];
        for report in &others {
            own.has_mismatch |= report.has_mismatch;
            own.given_up = array::from_fn(|seat| own.given_up[seat] || report.given_up[seat]);
        }
        let (given_up, frames) = (own.given_up, self.frames());
        let agrees = |report: &Report| {
            report.given_up == given_up
                && (0..self.players)
                    .all(|seat| !given_up[seat] || report.frames[seat] == frames[seat])
        };
        if self.others().all(|seat| agrees(&self.reports[seat])) {
            self.is_closed = given_up;
        }
    }

    /// All that the device in seat `to` is not known to have.
    pub fn update_for(&self, to: Seat, now: f64) -> Update {
        let mut reports = self.reports;
        reports[self.own_seat] = Report { time: now as u64, frames: self.frames(), ..*self.own() };
        let spans = array::from_fn(|seat| {
            let first_frame = self.reports[to].frames[seat];
            let lacking = self.gestures[seat].iter().skip(first_frame as usize);
            FrameSpan { first_frame, gestures: lacking.take(LONGEST_SPAN).copied().collect() }
        });
        Update { reports, spans }
    }

    /// Returns whether that device and this one are still in the same match. `checked` turns a gesture from
    /// outside into one that is safe to apply.
    pub fn merge(
        &mut self,
        from: Seat,
        update: Update,
        checked: fn(Gesture) -> Option<Gesture>,
    ) -> bool {
        if self.own().given_up[from] {
            return false;
        }
        for seat in Vec::from_iter(self.others()) {
            if update.reports[seat].time > self.reports[seat].time {
                self.reports[seat] = update.reports[seat];
            }
        }
        if self.is_replaced() {
            return false;
        }
        // No honest device is further ahead than this.
        let most_frames = self.own_frames() + MOST_GUESSED_FRAMES;
        for (seat, span) in update.spans.into_iter().enumerate().take(self.players) {
            let log = &mut self.gestures[seat];
            if let Some(known) = log.len().checked_sub(span.first_frame as usize)
                && seat != self.own_seat
                && !self.is_closed[seat]
            {
                let new = span.gestures.into_iter().skip(known).take(most_frames - log.len());
                log.extend(new.map(|gesture| gesture.and_then(checked)));
            }
        }
        true
    }

    fn own(&self) -> &Report {
        &self.reports[self.own_seat]
    }

    fn frames(&self) -> [u32; MOST_SEATS] {
        self.gestures.each_ref().map(|log| log.len() as u32)
    }
}
