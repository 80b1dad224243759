//! This player's gestures, on their way into the log at one for each frame.

use std::collections::VecDeque;

use crate::engine::Gesture;
use crate::round::HeldKeys;

/// More can pile up only while no frames are played.
const MOST_WAITING: usize = 8;

#[derive(Default)]
pub struct Gestures {
    waiting: VecDeque<Gesture>,
    held: HeldKeys,
}

impl Gestures {
    pub fn push(&mut self, gesture: Gesture) {
        let Some(held) = self.held.after(gesture) else { return };
        self.held = held;
        match (self.waiting.back_mut(), gesture) {
            (Some(Gesture::PointAt(before)), Gesture::PointAt(across)) => *before = across,
            (Some(Gesture::Drag(_, before)), Gesture::Drag(_, by)) => *before += by,
            _ => self.waiting.push_back(gesture),
        }
        if self.waiting.len() > MOST_WAITING {
            self.keep_held_keys();
        }
    }

    pub fn pop(&mut self) -> Option<Gesture> {
        self.waiting.pop_front()
    }

    /// Forgets what is waiting, apart from which keys are down.
    pub fn keep_held_keys(&mut self) {
        self.waiting = [Gesture::ReleaseAll].into_iter().chain(self.held.gestures()).collect();
    }
}
