//! The URL fragment as a [`Route`], and back.

mod query;

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

pub use query::{Named, Query, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GameId {
    Snake,
    Pong,
    Breakout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Game(GameId, Query),
    Settings,
    Legend,
}

/// What was wrong with a link, in the link's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownPage(String),
    UnknownOption(String),
    BadValue { option: String, allowed: String },
}

impl Route {
    pub fn home() -> Self {
        Self::Game(GameId::Snake, Query::default())
    }

    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let link = fragment.trim_start_matches(['#', '/']);
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        let game = match path.trim_end_matches('/') {
            "" => GameId::Snake,
            "legend" => return Ok(Self::Legend),
            "settings" => return Ok(Self::Settings),
            page => GameId::named(page).ok_or_else(|| LinkError::UnknownPage(page.into()))?,
        };
        Ok(Self::Game(game, Query::parse(query)))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Legend => f.write_str("#/legend"),
            Self::Settings => f.write_str("#/settings"),
            Self::Game(game, query) if query.is_empty() => write!(f, "#/{}", game.name()),
            Self::Game(game, query) => write!(f, "#/{}?{query}", game.name()),
        }
    }
}
