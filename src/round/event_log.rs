//! Recent events, numbered so that each is acted on once however steps and renders interleave.

use std::rc::Rc;

use crate::engine::{Cue, Event};

/// An event with its place in the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoggedEvent {
    pub number: u32,
    pub event: Event,
    /// How many like it came just before: quick meals, bricks in one flight, returns in one rally.
    pub streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Streak {
    cue: Cue,
    length: u32,
    /// Milliseconds of play at which it lapses.
    lapses: u32,
}

/// The last few events of a round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventLog {
    events: Rc<Vec<LoggedEvent>>,
    streak: Option<Streak>,
}

impl EventLog {
    pub const CAPACITY: usize = 8;

    /// `elapsed` is the milliseconds of play.
    pub fn push(&mut self, event: Event, elapsed: u32) {
        let number = self.events.last().map_or(0, |last| last.number + 1);
        let streak = self.extend_streak(event.cue, elapsed);
        let events = Rc::make_mut(&mut self.events);
        if events.len() == Self::CAPACITY {
            events.remove(0);
        }
        events.push(LoggedEvent { number, event, streak });
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = LoggedEvent> {
        self.events.iter().copied()
    }

    fn extend_streak(&mut self, cue: Cue, elapsed: u32) -> u32 {
        let patience = match cue {
            Cue::Eat | Cue::Return | Cue::Serve => 4000,
            Cue::Break => 1500,
            _ => return 0,
        };
        let running = self.streak.filter(|streak| streak.cue == cue && elapsed <= streak.lapses);
        let length = running.map_or(0, |streak| streak.length + 1);
        self.streak = Some(Streak { cue, length, lapses: elapsed.saturating_add(patience) });
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_outlasts_a_bounce_and_ends_with_a_wait_or_a_return() {
        let mut log = EventLog::default();
        use Cue::{Bounce, Break, Return};
        for (cue, time) in [
            (Break, 0),
            (Bounce, 100),
            (Break, 900),
            (Break, 1000),
            (Return, 1100),
            (Break, 1200),
            (Break, 9000),
        ] {
            log.push(Event::new(cue, [0.0; 2]), time);
        }
        assert_eq!(Vec::from_iter(log.iter().map(|logged| logged.streak)), [0, 0, 1, 2, 0, 0, 0]);
    }
}
