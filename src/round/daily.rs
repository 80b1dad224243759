//! The day's challenge in each game, which is the same for everyone on that date.

use super::Targets;
use crate::engine::{Random, Seed, Strength};
use crate::games::breakout::Campaign;
use crate::games::breakout::levels::LevelSet;
use crate::games::snake::{self, LevelSource, Pace};
use crate::games::{AnyConfig, breakout, pong};
use crate::route::{GameId, Query};

/// The options that take turns, each with its scores for bronze, silver and gold.
const PONG: [(pong::Mode, [u32; 3]); 3] = [
    (pong::Mode::Classic, [40, 90, 140]),
    (pong::Mode::Match(Strength::Normal), [2, 5, 7]),
    (pong::Mode::Match(Strength::Hard), [1, 4, 7]),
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

/// One game's challenge on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub game: GameId,
    /// The player's calendar date, in days from 1970-01-01.
    pub day: u32,
}

impl Challenge {
    pub fn of(game: GameId, day: u32) -> Self {
        Self { game, day }
    }

    /// An eased challenge has the step pace or the slow ball. It counts too, with its own record.
    pub fn config(self, is_eased: bool) -> AnyConfig {
        match self.game {
            GameId::Snake => AnyConfig::Snake(snake::Config {
                mode: snake::Mode::Level(LevelSource::Daily(Some(self.day))),
                pace: if is_eased { Pace::Step } else { Pace::Steady },
            }),
            GameId::Pong => {
                AnyConfig::Pong(pong::Config { mode: self.turn(&PONG).0, slow: is_eased })
            }
            GameId::Breakout => {
                let campaign = |level| Campaign::of(LevelSet::built_in()).starting_at(level);
                let campaign = self.turn(&BREAKOUT).0.map(campaign);
                let mode = campaign.map_or(breakout::Mode::Classic, breakout::Mode::Campaign);
                AnyConfig::Breakout(breakout::Config { mode, slow: is_eased })
            }
        }
    }

    /// Snake's level brings its own, and ignores this one.
    pub fn seed(self) -> Seed {
        Random::new(self.day.into(), self.game as u64).below(1_000_000_000) as Seed
    }

    /// The slow ball is left out, since it follows the setting.
    pub fn link(self, is_eased: bool) -> Query {
        match self.game {
            GameId::Snake => self.config(is_eased).query(),
            _ => self.config(false).query().with("seed", &self.seed().to_string()),
        }
    }

    pub fn is_met_by(self, options: &Query, seed: Option<Seed>) -> bool {
        (self.game == GameId::Snake || seed == Some(self.seed()))
            && [false, true].into_iter().any(|is_eased| self.config(is_eased).query() == *options)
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
