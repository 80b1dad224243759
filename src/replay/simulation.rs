//! Stepping a game.

use std::rc::Rc;

use super::input_log::InputLog;
use crate::engine::{Event, Game, Input, Seed};

/// A game, with the number of steps and the play time that led to it.
#[derive(Clone)]
pub struct Simulation<G> {
    /// Shared, so that copies of a round and the props of its board cost nothing until it steps.
    pub game: Rc<G>,
    pub steps: usize,
    /// Milliseconds of play, pauses left out.
    pub elapsed: u32,
}

impl<G: Game> Simulation<G> {
    pub fn new(config: &G::Config, rules: u32, seed: Seed) -> Self {
        Self { game: Rc::new(G::new(config, rules, seed)), steps: 0, elapsed: 0 }
    }

    /// The recorded input for the next step, unless the game or the recording ends here.
    pub fn next_in(&self, inputs: &InputLog) -> Option<G::Input> {
        if self.game.outcome().is_some() {
            None
        } else {
            inputs.get(self.steps).map(G::Input::unpack)
        }
    }

    pub fn step(&mut self, input: G::Input, events: &mut Vec<Event>) {
        self.elapsed = self.elapsed.saturating_add(self.game.period());
        self.steps += 1;
        Rc::make_mut(&mut self.game).step(input, events);
    }
}
