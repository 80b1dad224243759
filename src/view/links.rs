//! The links that a round is sent as.

use crate::engine::PackedStanding;
use crate::replay::{Challenge, InputLog, LONGEST_LINK, Replay};
use crate::route::{GameId, ReplayMode, Route, Sent};
use crate::text::Text;

/// Characters. Many chat apps refuse or cut a longer message.
const LONGEST_CHAT_MESSAGE: usize = 2000;
/// Characters kept free for the words that go with a link.
const CAPTION_ROOM: usize = 150;

pub fn fits_chat_apps(link: &str) -> bool {
    link.len() + CAPTION_ROOM <= LONGEST_CHAT_MESSAGE
}

/// What the link that Share sends has room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkFit {
    Anywhere,
    /// It has the replay, and is too long for chat apps.
    Long,
    /// It has the seed and the sender's word for the result.
    Unproved,
    /// It has only the seed and the options.
    SeedOnly,
}

impl LinkFit {
    pub fn warning(self, text: &Text) -> Option<&'static str> {
        match self {
            Self::Anywhere => None,
            Self::Long => Some(text.link_is_long),
            Self::Unproved => Some(text.link_is_unproved),
            Self::SeedOnly => Some(text.link_has_no_replay),
        }
    }
}

/// A round in the forms that it is shared in. Encoding a long one takes time, so this does it once.
#[derive(Debug, PartialEq)]
pub struct SharedRound {
    replay: Replay,
    result: PackedStanding,
    /// The address that a fragment follows.
    site: String,
    pub code: String,
}

/// What Share can send.
#[derive(Debug, PartialEq)]
pub struct Links {
    pub main: String,
    /// Without the inputs.
    pub short: String,
    pub fit: LinkFit,
}

impl SharedRound {
    pub fn new(replay: &Replay, result: PackedStanding, site: String) -> Self {
        let replay = replay.with_challenge(None);
        Self { code: replay.encode(), replay, result, site }
    }

    /// The links that name nobody, and play the round at once.
    pub fn as_replay(&self) -> Links {
        let whole = self.link(&Route::Recorded(ReplayMode::Replay, self.code.clone()));
        self.choose(whole, (self.seed_link(), LinkFit::SeedOnly), true)
    }

    pub fn as_challenge(&self, challenge: Challenge) -> Links {
        let link = |replay: Replay| self.link(&Route::Sent(Sent::Challenge, replay.encode()));
        let claimed = Challenge { claim: Some(self.result), ..challenge.clone() };
        let unproved = link(Replay {
            inputs: InputLog::default(),
            ..self.replay.with_challenge(Some(claimed))
        });
        // The levels of an opened set may be too many even without the inputs.
        let short = if unproved.len() > LONGEST_LINK {
            (self.seed_link(), LinkFit::SeedOnly)
        } else {
            (unproved, LinkFit::Unproved)
        };
        // Encoding a long replay again takes time, and would give a link that is too long.
        if self.code.len() > LONGEST_LINK {
            return Links { main: short.0.clone(), short: short.0, fit: short.1 };
        }
        let whole = link(self.replay.with_challenge(Some(challenge)));
        // Only Snake's race shows the replay, and so has a use for a long link.
        self.choose(whole, short, self.replay.game == GameId::Snake)
    }

    fn choose(
        &self,
        whole: String,
        (short, short_fit): (String, LinkFit),
        may_be_long: bool,
    ) -> Links {
        let (main, fit) = if fits_chat_apps(&whole) {
            (whole, LinkFit::Anywhere)
        } else if may_be_long && whole.len() <= LONGEST_LINK {
            (whole, LinkFit::Long)
        } else {
            (short.clone(), short_fit)
        };
        Links { main, short, fit }
    }

    fn seed_link(&self) -> String {
        self.link(&Route::Game(self.replay.game, self.replay.link()))
    }

    fn link(&self, route: &Route) -> String {
        format!("{}{route}", self.site)
    }
}
