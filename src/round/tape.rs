//! The inputs of a round, one frame a step.

use std::cell::RefCell;
use std::rc::Rc;

use crate::engine::Frame;

/// Eleven hours of a ball game.
pub const MOST_STEPS: usize = 4_000_000;

/// A reducer copies its state on every step. Copies of a tape therefore share one log, which only
/// grows, and each sees its own length of it: a step costs the same however long the round is.
#[derive(Clone, Debug, Default)]
pub struct Tape {
    log: Rc<RefCell<Vec<Frame>>>,
    length: usize,
}

impl Tape {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn get(&self, step: usize) -> Option<Frame> {
        self.log.borrow()[..self.length].get(step).copied()
    }

    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..).map_while(|step| self.get(step))
    }

    /// A full tape records no more.
    pub fn push(&mut self, frame: Frame) {
        if self.log.borrow().len() > self.length {
            *self = self.frames().collect();
        }
        if self.length < MOST_STEPS {
            self.log.borrow_mut().push(frame);
            self.length += 1;
        }
    }
}

impl FromIterator<Frame> for Tape {
    fn from_iter<I: IntoIterator<Item = Frame>>(frames: I) -> Self {
        let log = Vec::from_iter(frames);
        Self { length: log.len(), log: Rc::new(RefCell::new(log)) }
    }
}
