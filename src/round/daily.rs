//! The day's challenge in each game, which is the same for everyone on that date.

use super::Targets;
use crate::engine::{Day, Options, Random, Seed};
use crate::games::breakout::Campaign;
use crate::games::breakout::levels::LevelSet;
use crate::games::pong::Strength;
use crate::games::snake::{self, LevelSource, Pace};
use crate::games::{AnyConfig, breakout, pong};
use crate::route::{GameId, Query};

/// The options that take turns, each with its scores for bronze, silver and gold.
const PONG: [(pong::Mode, [u32; 3]); 3] = [
    (pong::Mode::Classic, [40, 90, 140]),
    (pong::Mode::Match { opponent: Strength::Normal, smash: false }, [2, 5, 7]),
    (pong::Mode::Match { opponent: Strength::Hard, smash: false }, [1, 4, 7]),
];
/// The campaign's level to start from, counted from 0, or `None` for Classic.
const BREAKOUT: [(Option<usize>, [u32; 3]); 5] = [
    (None, [150, 300, 500]),
    (Some(4), CAMPAIGN_SCORES),
    (Some(9), CAMPAIGN_SCORES),
    (Some(0), CAMPAIGN_SCORES),
    (Some(15), CAMPAIGN_SCORES),
];
const CAMPAIGN_SCORES: [u32; 3] = [10_000, 50_000, 120_000];

/// 2026-01-01, whose challenges are number 1.
const FIRST_NUMBERED_DAY: Day = 20_454;

/// One game's challenge on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub game: GameId,
    /// The player's calendar date, in days from 1970-01-01.
    pub day: u32,
}

impl Daily {
    pub fn of(game: GameId, day: u32) -> Self {
        Self { game, day }
    }

    /// The challenge that these options and this seed play, if any does. In the ball games only the
    /// year up to the day after `today` is searched.
    pub fn played_by(
        game: GameId,
        options: &Query,
        seed: Option<Seed>,
        today: Day,
    ) -> Option<Self> {
        if let Some(AnyConfig::Snake(config)) = AnyConfig::read(game, options) {
            let snake::Mode::Level(LevelSource::Daily(day)) = config.mode else { return None };
            return Some(Self::of(game, day?));
        }
        let seed = seed?;
        let days = today.saturating_sub(366)..=today.saturating_add(1);
        days.map(|day| Self::of(game, day)).find(|daily| daily.is_met_by(options, Some(seed)))
    }

    /// `None` for a day before the first that has one.
    pub fn number(self) -> Option<u32> {
        Some(self.day.checked_sub(FIRST_NUMBERED_DAY)? + 1)
    }

    /// At the usual pace or speed.
    pub fn config(self) -> AnyConfig {
        match self.game {
            GameId::Snake => AnyConfig::Snake(snake::Config::new(self.snake_mode())),
            GameId::Pong => AnyConfig::Pong(pong::Config::new(self.turn(&PONG).0)),
            GameId::Breakout => {
                let campaign = |level| Campaign::of(LevelSet::built_in()).starting_at(level);
                let campaign = self.turn(&BREAKOUT).0.map(campaign);
                let mode = campaign.map_or(breakout::Mode::Classic, breakout::Mode::Campaign);
                AnyConfig::Breakout(breakout::Config { mode, slow: false })
            }
        }
    }

    fn snake_mode(self) -> snake::Mode {
        snake::Mode::Level(LevelSource::Daily(Some(self.day)))
    }

    /// Snake's level brings its own, and ignores this one.
    pub fn seed(self) -> Seed {
        Random::new(self.day.into(), self.game as u64).below(1_000_000_000) as Seed
    }

    /// The `pace` is Snake's. The slow ball is left out, since it follows the setting.
    pub fn link(self, pace: Pace) -> Query {
        match self.game {
            GameId::Snake => snake::Config { mode: self.snake_mode(), pace }.query(),
            _ => self.config().query().with("seed", &self.seed().to_string()),
        }
    }

    /// Any pace counts, and so does the slow ball. Each has a record of its own.
    pub fn is_met_by(self, options: &Query, seed: Option<Seed>) -> bool {
        if self.game != GameId::Snake && seed != Some(self.seed()) {
            return false;
        }
        match (AnyConfig::read(self.game, options), self.config()) {
            (Some(AnyConfig::Snake(played)), AnyConfig::Snake(own)) => played.mode == own.mode,
            (Some(AnyConfig::Pong(played)), AnyConfig::Pong(own)) => played.mode == own.mode,
            (Some(AnyConfig::Breakout(played)), AnyConfig::Breakout(own)) => {
                played.mode == own.mode
            }
            _ => false,
        }
    }

    pub fn targets(self) -> Targets {
        match self.game {
            GameId::Snake => Targets::Moves(snake::daily::level(self.day).star_limits()),
            GameId::Pong => Targets::Scores(self.turn(&PONG).1),
            GameId::Breakout => Targets::Scores(self.turn(&BREAKOUT).1),
        }
    }

    fn turn<T: Copy>(self, rotation: &[T]) -> T {
        rotation[self.day as usize % rotation.len()]
    }
}
