//! The options of any game, for what lists all games together.

use super::{breakout, pong, snake};
use crate::engine::{ModeInfo, Options};
use crate::route::{GameId, Query, Reader};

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

    pub fn mode_info(&self) -> ModeInfo {
        match self {
            Self::Snake(config) => config.mode_info(),
            Self::Pong(config) => config.mode_info(),
            Self::Breakout(config) => config.mode_info(),
        }
    }
}
