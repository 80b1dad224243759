//! A round of Breakout in any mode.

use glam::DVec2;

use super::run::{self, Run};
use super::{Config, Input, LevelPlay, Mode};
use crate::engine::{
    Event, Feat, Game, LevelProgress, Loss, Measure, Outcome, Seed, Standing, Tiebreak,
};
use crate::games::court::{self, Paddle};
use crate::route::{GameId, Named};

/// Milliseconds that the choice of a perk counts for, and so for which a watcher sees the offer.
const TIME_OF_A_CHOICE: u32 = 2500;

#[derive(Clone, Debug, PartialEq)]
pub struct Breakout {
    pub play: Play,
    pub is_slow: bool,
    /// Milliseconds of play.
    elapsed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Levels(Box<LevelPlay>),
    Run(Box<Run>),
}

impl Breakout {
    pub fn level_play(&self) -> Option<&LevelPlay> {
        if let Play::Levels(play) = &self.play { Some(play) } else { None }
    }

    pub fn run(&self) -> Option<&Run> {
        if let Play::Run(run) = &self.play { Some(run) } else { None }
    }

    pub fn court(&self) -> DVec2 {
        match &self.play {
            Play::Levels(play) => play.tuning.court,
            Play::Run(_) => run::COURT,
        }
    }

    pub fn paddle(&self) -> &Paddle {
        match &self.play {
            Play::Levels(play) => &play.paddle,
            Play::Run(run) => &run.paddle,
        }
    }

    pub fn key_speed(&self) -> f64 {
        match &self.play {
            Play::Levels(play) => play.key_speed(),
            Play::Run(run) => run.key_speed(),
        }
    }
}

impl Game for Breakout {
    const ID: GameId = GameId::Breakout;

    type Config = Config;
    type Input = Input;

    fn new(config: &Config, rules: u32, seed: Seed) -> Self {
        let play = match config.mode {
            Mode::Classic | Mode::Campaign(_) => {
                Play::Levels(Box::new(LevelPlay::new(config.campaign(), rules, seed)))
            }
            Mode::Run(options) => Play::Run(Box::new(Run::new(options, rules, seed))),
        };
        Self { play, is_slow: config.slow, elapsed: 0 }
    }

    fn period(&self) -> u32 {
        if self.awaits_choice() { TIME_OF_A_CHOICE } else { court::period(self.is_slow) }
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.outcome().is_some() {
            return;
        }
        self.elapsed = self.elapsed.saturating_add(self.period());
        match &mut self.play {
            Play::Levels(play) => play.step(input, events),
            Play::Run(run) => run.step(input, events),
        }
    }

    fn refuses(&self, input: Input, _: &mut Vec<Event>) -> bool {
        self.run().is_some_and(|run| run.offer().is_some() && !run.is_answered_by(input.action))
    }

    fn step_cost(&self) -> usize {
        match &self.play {
            Play::Levels(play) => play.balls.len(),
            Play::Run(run) => run.balls.len() + 1,
        }
    }

    fn score(&self) -> u32 {
        match &self.play {
            Play::Levels(play) => play.score,
            Play::Run(run) => run.score,
        }
    }

    fn standing(&self) -> Standing {
        let tiebreak =
            (self.outcome() == Some(Outcome::Won)).then_some(Tiebreak::Time(self.elapsed));
        Standing { measure: Measure::Points, score: self.score(), tiebreak }
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.play {
            Play::Levels(play) => play.outcome,
            Play::Run(run) => run.outcome(),
        }
    }

    fn loss(&self) -> Option<Loss> {
        (self.outcome() == Some(Outcome::Lost)).then_some(Loss::MISS)
    }

    fn attachment(&self) -> Vec<u8> {
        self.level_play().map(LevelPlay::attachment).unwrap_or_default()
    }

    fn level_progress(&self) -> Option<LevelProgress> {
        self.level_play()?.level_progress()
    }

    fn feats(&self) -> Vec<Feat> {
        let perks = self.run().map(Run::earned_perks).unwrap_or_default();
        perks.iter().map(|perk| Feat::Perk(perk.name())).collect()
    }

    fn awaits_choice(&self) -> bool {
        self.run().is_some_and(|run| run.offer().is_some())
    }
}
