//! A game with the steps and play time behind it.

use serde::{Deserialize, Serialize};

use crate::engine::{Event, Game, Outcome, Seed};

/// A result. The better of two is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    pub score: u32,
    /// Set by a win alone: the margin, or else the milliseconds taken, negated.
    pub tiebreak: Option<i32>,
}

#[derive(Clone)]
pub struct Run<G> {
    pub game: G,
    pub steps: usize,
    /// Milliseconds of play, pauses left out.
    pub elapsed: u32,
}

impl<G: Game> Run<G> {
    pub fn new(config: &G::Config, seed: Seed) -> Self {
        Self { game: G::new(config, seed), steps: 0, elapsed: 0 }
    }

    pub fn step(&mut self, input: G::Input, events: &mut Vec<Event>) {
        self.elapsed = self.elapsed.saturating_add(self.game.period());
        self.steps += 1;
        self.game.step(input, events);
    }

    pub fn mark(&self) -> Mark {
        let won = self.game.outcome() == Some(Outcome::Won);
        let haste = 0_i32.saturating_sub_unsigned(self.elapsed);
        Mark {
            score: self.game.score(),
            tiebreak: won.then(|| self.game.margin().unwrap_or(haste)),
        }
    }
}
