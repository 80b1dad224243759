//! Recent events, numbered so that each is acted on once however steps and renders interleave.

use std::rc::Rc;

use crate::engine::Event;

const CAPACITY: usize = 8;

/// The last few events of a round, each with its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventLog(Rc<Vec<(u32, Event)>>);

impl EventLog {
    pub fn push(&mut self, event: Event) {
        let number = self.0.last().map_or(0, |(number, _)| number + 1);
        let events = Rc::make_mut(&mut self.0);
        if events.len() == CAPACITY {
            events.remove(0);
        }
        events.push((number, event));
    }

    /// Oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (u32, Event)> {
        self.0.iter().copied()
    }
}
