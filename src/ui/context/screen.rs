//! The screen that an address leads to.

use std::rc::Rc;

use super::Notice;
use crate::cup::{Cup, ResultLink};
use crate::live::Invitation;
use crate::platform::entropy;
use crate::replay::Replay;
use crate::round::Snapshot;
use crate::route::{EditorGame, GameId, Page, Query, ReplayMode, Route, Sent};

/// What an address leads to, once any replay in it is decoded.
#[derive(Clone, PartialEq)]
pub enum Screen {
    Game(GameId, Launch),
    /// The card of a challenge.
    Challenge(Rc<Replay>),
    Cup(Rc<Cup>),
    /// A result on its way into its cup's table.
    CupResult(Rc<ResultLink>),
    Live {
        invitation: Invitation,
        /// The player has just pressed Invite, and is the host.
        is_new: bool,
    },
    Page(Page),
    Editor(DraftAddress),
}

/// Which draft the editor has open.
#[derive(Clone, Copy, PartialEq)]
pub struct DraftAddress {
    pub game: EditorGame,
    pub id: u32,
    /// The address named none, so the id is a fresh one.
    pub is_new: bool,
}

/// How a game's screen begins.
#[derive(Clone, PartialEq)]
pub enum Launch {
    /// On its title, with a link's options.
    Title(Query),
    /// In a round with a link's options: the unfinished one, or else a new one.
    Play(Query),
    /// Watching or racing a replay.
    Recorded(ReplayMode, Rc<Replay>),
    /// Paused, in an unfinished round.
    Resume(Rc<Snapshot>),
}

impl Launch {
    /// Whether the screen's address holds a replay, and so is not that of a title.
    pub fn has_replay_address(&self) -> bool {
        match self {
            Self::Title(_) | Self::Play(_) => false,
            Self::Recorded(..) => true,
            Self::Resume(round) => round.rival.is_some(),
        }
    }
}

impl Screen {
    pub(super) fn home() -> Self {
        Self::Game(GameId::Snake, Launch::Title(Query::default()))
    }

    pub(super) fn at(fragment: &str) -> Result<Self, Notice> {
        match Route::parse(fragment).map_err(Notice::BadLink)? {
            Route::Game(game, query) => Ok(Self::Game(game, Launch::Title(query))),
            Route::Page(page) => Ok(Self::Page(page)),
            Route::Edit(game, id) => {
                let (id, is_new) = (id.unwrap_or_else(entropy::fresh_id), id.is_none());
                Ok(Self::Editor(DraftAddress { game, id, is_new }))
            }
            Route::Recorded(mode, code) => {
                let replay = Replay::decode(&code).map_err(Notice::BadReplay)?;
                // An unproved challenge has nothing to watch.
                if mode == ReplayMode::Replay && replay.claim().is_some() {
                    return Ok(Self::Challenge(Rc::new(replay)));
                }
                Ok(Self::Game(replay.game, Launch::Recorded(mode, Rc::new(replay))))
            }
            Route::Sent(kind, code) => {
                let screen = match kind {
                    Sent::Challenge => Replay::decode(&code).map(Rc::new).map(Self::Challenge),
                    Sent::Cup => Cup::decode(&code).map(Rc::new).map(Self::Cup),
                    Sent::Result => ResultLink::decode(&code).map(Rc::new).map(Self::CupResult),
                    Sent::Live => Invitation::decode(&code)
                        .map(|invitation| Self::Live { invitation, is_new: false }),
                };
                screen.map_err(|error| Notice::BadCode(kind, error))
            }
        }
    }
}
