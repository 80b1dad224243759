//! What a link leads to, once any replay in it is decoded.

use std::rc::Rc;

use super::notice::Notice;
use crate::replay::Replay;
use crate::round::Pilot;
use crate::route::{GameId, Page, Query, ReplayMode, Route};

#[derive(Clone, PartialEq)]
pub enum Screen {
    Game(GameId, Entry),
    Page(Page),
}

/// How a game is entered. Each visit is a new entry, even by the same link, and opens the game anew.
#[derive(Clone)]
pub enum Entry {
    Title(Rc<Query>),
    Recorded(Rc<Replay>, Pilot),
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Title(query), Self::Title(other)) => Rc::ptr_eq(query, other),
            (Self::Recorded(replay, _), Self::Recorded(other, _)) => Rc::ptr_eq(replay, other),
            _ => false,
        }
    }
}

impl Screen {
    pub fn home() -> Self {
        Self::Game(GameId::Snake, Entry::Title(Rc::default()))
    }

    pub fn at(fragment: &str) -> Result<Self, Notice> {
        Ok(match Route::parse(fragment).map_err(Notice::Link)? {
            Route::Game(game, query) => Self::Game(game, Entry::Title(query.into())),
            Route::Page(page) => Self::Page(page),
            Route::Recorded(mode, code) => {
                let replay = Replay::decode(&code).map_err(Notice::Replay)?;
                let pilot = if mode == ReplayMode::Race { Pilot::Player } else { Pilot::Replay };
                Self::Game(replay.game, Entry::Recorded(Rc::new(replay), pilot))
            }
        })
    }
}
