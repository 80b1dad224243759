//! The options of any game, for what lists all games together.

use super::snake::{LevelSource, PuzzleSource};
use super::{breakout, court, pong, snake};
use crate::engine::{ModeInfo, Options};
use crate::route::{GameId, Query, Reader};

/// Milliseconds that a move in a puzzle is taken to stand for, when unfinished rounds are weighed.
const THOUGHT_PER_MOVE: u32 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum AnyConfig {
    Snake(snake::Config),
    Pong(pong::Config),
    Breakout(breakout::Config),
}

impl AnyConfig {
    /// From the options in a record's key, a saved round or a replay. `None` if only a later
    /// release knows them.
    pub fn read(game: GameId, options: &Query) -> Option<Self> {
        let mut link = Reader::new(options);
        let config = match game {
            GameId::Snake => Self::Snake(Options::read(&mut link)),
            GameId::Pong => Self::Pong(Options::read(&mut link)),
            GameId::Breakout => Self::Breakout(Options::read(&mut link)),
        };
        link.finish().is_none().then_some(config)
    }

    pub fn game(&self) -> GameId {
        match self {
            Self::Snake(_) => GameId::Snake,
            Self::Pong(_) => GameId::Pong,
            Self::Breakout(_) => GameId::Breakout,
        }
    }

    pub fn query(&self) -> Query {
        match self {
            Self::Snake(config) => config.query(),
            Self::Pong(config) => config.query(),
            Self::Breakout(config) => config.query(),
        }
    }

    /// The name of its level or set, if that was made in the editor.
    pub fn design_name(&self) -> Option<&str> {
        match self {
            Self::Snake(snake::Config {
                mode: snake::Mode::Level(LevelSource::Made(_, level)),
                ..
            }) => Some(&level.name),
            Self::Snake(snake::Config {
                mode: snake::Mode::Puzzle(PuzzleSource::Made(_, puzzle)),
                ..
            }) => Some(&puzzle.level.name),
            Self::Breakout(config) => {
                config.campaign().filter(|campaign| campaign.is_made()).map(|made| &*made.set.name)
            }
            Self::Snake(_) | Self::Pong(_) => None,
        }
    }

    /// The milliseconds that a step takes, on average, on the way to `score`.
    pub fn mean_period(&self, score: u32) -> u32 {
        match self {
            Self::Snake(snake::Config { mode: snake::Mode::Puzzle(_), .. }) => THOUGHT_PER_MOVE,
            Self::Snake(config) => config.pace.period(score / 2),
            Self::Pong(pong::Config { slow, .. })
            | Self::Breakout(breakout::Config { slow, .. }) => court::period(*slow),
        }
    }

    pub fn mode_info(&self) -> ModeInfo {
        match self {
            Self::Snake(config) => config.mode_info(),
            Self::Pong(config) => config.mode_info(),
            Self::Breakout(config) => config.mode_info(),
        }
    }
}
