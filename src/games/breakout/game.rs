//! A round of Breakout in any mode.

use super::{Config, Input, LevelPlay};
use crate::engine::{Event, Game, LevelProgress, Loss, Measure, Outcome, Seed, Standing, Tiebreak};
use crate::games::court;
use crate::route::GameId;

#[derive(Clone, Debug, PartialEq)]
pub struct Breakout {
    pub play: LevelPlay,
    pub is_slow: bool,
    /// Milliseconds of play.
    elapsed: u32,
}

impl Game for Breakout {
    const ID: GameId = GameId::Breakout;

    type Config = Config;
    type Input = Input;

    fn new(config: &Config, rules: u32, seed: Seed) -> Self {
        Self {
            play: LevelPlay::new(config.campaign(), rules, seed),
            is_slow: config.slow,
            elapsed: 0,
        }
    }

    fn period(&self) -> u32 {
        court::period(self.is_slow)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.outcome().is_none() {
            self.elapsed = self.elapsed.saturating_add(self.period());
            self.play.step(input, events);
        }
    }

    fn step_cost(&self) -> usize {
        self.play.balls.len()
    }

    fn score(&self) -> u32 {
        self.play.score
    }

    fn standing(&self) -> Standing {
        let tiebreak =
            (self.outcome() == Some(Outcome::Won)).then_some(Tiebreak::Time(self.elapsed));
        Standing { measure: Measure::Points, score: self.score(), tiebreak }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.play.outcome
    }

    fn loss(&self) -> Option<Loss> {
        (self.outcome() == Some(Outcome::Lost)).then_some(Loss::MISS)
    }

    fn attachment(&self) -> Vec<u8> {
        self.play.attachment()
    }

    fn level_progress(&self) -> Option<LevelProgress> {
        self.play.level_progress()
    }
}
