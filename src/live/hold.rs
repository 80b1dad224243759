//! Holding a match for a player who is away or silent. All times are in milliseconds.

use super::game::MOST_SEATS;
use super::shared_log::SharedLog;
use crate::engine::Seat;

/// After this long the others give a player up.
const LONGEST_HOLD: f64 = 15_000.0;
/// A shorter silence only slows the match.
const SHORTEST_HOLD: f64 = 1000.0;
/// After a hold the match counts down from three, in steps of this length.
const COUNT_TIME: f64 = 500.0;
/// A longer time between ticks means that this device was asleep, which is not the others' absence.
const LONGEST_TICK: f64 = 500.0;

/// Whether a match's frames are being played.
#[derive(Clone, Debug, PartialEq)]
pub enum Flow {
    /// Not every device has been heard yet.
    Gathering,
    Running,
    Held {
        /// Those whose players are absent.
        seats: Vec<Seat>,
        /// Until this player is given up, if away, or else the first of the others. `None` while nobody is
        /// there to wait.
        seconds: Option<u32>,
    },
    /// With the number on show.
    Resuming(u32),
}

#[derive(Default)]
pub struct Hold {
    last_tick: Option<f64>,
    /// The time in each seat's latest report.
    reported: [u64; MOST_SEATS],
    silent_for: [f64; MOST_SEATS],
    /// Silent or away.
    absent_for: [f64; MOST_SEATS],
    resumes_in: f64,
}

impl Hold {
    /// Lets the time pass, and gives up whoever has been absent for too long.
    pub fn tick(&mut self, now: f64, log: &mut SharedLog) {
        let passed = (now - self.last_tick.replace(now).unwrap_or(now)).max(0.0);
        let own_seat = log.own_seat();
        let is_away = log.report(own_seat).is_away;
        // An absence counts only while someone is there to wait.
        if !is_away {
            self.absent_for[own_seat] = 0.0;
        } else if self.is_awaited(log) {
            self.absent_for[own_seat] += passed;
        }
        let counted = if is_away { 0.0 } else { passed.min(LONGEST_TICK) };
        for seat in Vec::from_iter(log.others()) {
            let report = log.report(seat);
            let is_new = report.time != self.reported[seat];
            self.reported[seat] = report.time;
            self.silent_for[seat] = if is_new { 0.0 } else { self.silent_for[seat] + passed };
            self.absent_for[seat] =
                if is_new && !report.is_away { 0.0 } else { self.absent_for[seat] + counted };
            if self.absent_for[seat] >= LONGEST_HOLD {
                log.give_up(seat);
            }
        }
        let is_held = self.absent(log).next().is_some() || passed > SHORTEST_HOLD;
        self.resumes_in =
            if is_held { 3.0 * COUNT_TIME } else { (self.resumes_in - passed).max(0.0) };
    }

    pub fn flow(&self, log: &SharedLog) -> Flow {
        let seats = Vec::from_iter(self.absent(log));
        let seconds_left =
            |seat: Seat| ((LONGEST_HOLD - self.absent_for[seat]) / 1000.0).ceil() as u32;
        if seats.contains(&log.own_seat()) {
            Flow::Held {
                seconds: self.is_awaited(log).then(|| seconds_left(log.own_seat())),
                seats,
            }
        } else if !seats.is_empty() {
            Flow::Held { seconds: seats.iter().copied().map(seconds_left).min(), seats }
        } else if self.resumes_in > 0.0 {
            Flow::Resuming((self.resumes_in / COUNT_TIME).ceil() as u32)
        } else if log.others().any(|seat| log.report(seat).time == 0) {
            Flow::Gathering
        } else {
            Flow::Running
        }
    }

    /// The seats whose connections seem to be lost.
    pub fn silent<'a>(&'a self, log: &'a SharedLog) -> impl Iterator<Item = Seat> + 'a {
        // A hidden tab still reports, though only once a second.
        log.others().filter(|&seat| self.silent_for[seat] > 2.0 * SHORTEST_HOLD)
    }

    /// Whether any other player is there.
    fn is_awaited(&self, log: &SharedLog) -> bool {
        log.others().any(|seat| !log.report(seat).is_away && self.silent_for[seat] < SHORTEST_HOLD)
    }

    fn absent<'a>(&'a self, log: &'a SharedLog) -> impl Iterator<Item = Seat> + 'a {
        let seats = log.others().chain([log.own_seat()]);
        seats.filter(|&seat| log.report(seat).is_away || self.absent_for[seat] > SHORTEST_HOLD)
    }
}
