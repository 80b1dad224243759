//! The day's challenge in each game, which is the same for everyone on that date.

use super::Targets;
use crate::engine::{Options, Random, Seed};
use crate::games::snake::{self, Mode, Pace};
use crate::route::{GameId, Query};

/// The options that take turns, each with its scores for bronze, silver and gold.
const PONG: [(&str, [u32; 3]); 3] = [
    ("mode=classic", [40, 90, 140]),
    ("mode=match&opponent=normal", [2, 5, 7]),
    ("mode=match&opponent=hard", [1, 4, 7]),
];
const BREAKOUT: [(&str, [u32; 3]); 5] = [
    ("mode=classic", [150, 300, 500]),
    ("mode=campaign&level=5", CAMPAIGN_SCORES),
    ("mode=campaign&level=10", CAMPAIGN_SCORES),
    ("mode=campaign", CAMPAIGN_SCORES),
    ("mode=campaign&level=16", CAMPAIGN_SCORES),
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
    pub fn options(self, is_eased: bool) -> Query {
        match self.turn() {
            Some((options, _)) => Query::parse(options).with_flag("slow", is_eased),
            None => {
                let usual = snake::Config::new(Mode::Daily);
                let pace = if is_eased { Pace::Step } else { usual.pace };
                snake::Config { day: Some(self.day), pace, ..usual }.query()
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
            GameId::Snake => self.options(is_eased),
            _ => self.options(false).with("seed", &self.seed().to_string()),
        }
    }

    pub fn is_met_by(self, options: &Query, seed: Option<Seed>) -> bool {
        (self.game == GameId::Snake || seed == Some(self.seed()))
            && [false, true].into_iter().any(|is_eased| self.options(is_eased) == *options)
    }

    pub fn targets(self) -> Targets {
        match self.turn() {
            Some((_, scores)) => Targets::Scores(scores),
            None => Targets::Moves(snake::daily::level(self.day).star_limits()),
        }
    }

    /// `None` for Snake, whose challenge is generated.
    fn turn(self) -> Option<(&'static str, [u32; 3])> {
        let rotation: &[_] = match self.game {
            GameId::Snake => return None,
            GameId::Pong => &PONG,
            GameId::Breakout => &BREAKOUT,
        };
        Some(rotation[self.day as usize % rotation.len()])
    }
}
