//! Stepping a game, and ranking its result.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::{Event, Game, Outcome, Seed};

/// A score with what breaks a tie. The better of two is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RankedScore {
    pub score: u32,
    /// Set by a win alone: the margin, or else the steps or the milliseconds taken, negated.
    pub tiebreak: Option<i32>,
}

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

    pub fn step(&mut self, input: G::Input, events: &mut Vec<Event>) {
        self.elapsed = self.elapsed.saturating_add(self.game.period());
        self.steps += 1;
        Rc::make_mut(&mut self.game).step(input, events);
    }

    pub fn result(&self) -> RankedScore {
        let won = self.game.outcome() == Some(Outcome::Won);
        let taken = if self.game.is_ranked_by_steps() { self.steps as u32 } else { self.elapsed };
        let negated = 0_i32.saturating_sub_unsigned(taken);
        RankedScore {
            score: self.game.ranked_score(),
            tiebreak: won.then(|| self.game.margin().unwrap_or(negated)),
        }
    }
}
