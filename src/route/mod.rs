//! The URL fragment as a [`Route`], and back.

mod error;
mod game_id;
mod query;

use std::fmt;

pub use error::LinkError;
pub use game_id::{EditorGame, GameId};
use percent_encoding::percent_decode_str;
pub use query::{Named, Query, Reader};
use strum::{IntoStaticStr, VariantArray};

/// What a sentence may put straight after a link.
const PUNCTUATION: [char; 12] = ['.', ',', ';', '!', ')', ']', '"', '\'', '。', '，', '！', '）'];

/// The starts of the options that social sites, advertisers and mailers add to a link.
const TRACKERS: [&str; 14] = [
    "utm_", "fbclid", "gclid", "dclid", "gbraid", "wbraid", "msclkid", "twclid", "ttclid", "yclid",
    "igsh", "mibextid", "mc_", "_hs",
];

/// A screen with no game on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    Cups,
    Daily,
    Journey,
    Puzzles,
    Ladder,
    Perks,
    Records,
    Settings,
    Legend,
    More,
    Unfinished,
    Drafts,
}

/// What to do with a recorded round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ReplayMode {
    Replay,
    Race,
}

/// What one player sends to others, as a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Sent {
    Challenge,
    /// An invitation.
    Cup,
    /// A player's results in a cup.
    Result,
    /// The invitation to a lobby.
    Live,
}

/// What an address's fragment names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Game(GameId, Query),
    Page(Page),
    Recorded(ReplayMode, String),
    Sent(Sent, String),
    /// With the id of a stored draft, or else on an empty level.
    Edit(EditorGame, Option<u32>),
}

/// Undoes percent-encoding, which a mailer that checks links may have applied twice.
pub fn unescape(text: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    decode(&decode(text))
}

impl Route {
    pub fn home() -> Self {
        Self::Game(GameId::Snake, Query::default())
    }

    /// Undoes what chat and mail do to links: encoding, even twice, HTML's escaping, wrapping,
    /// punctuation, and trackers' additions.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let mut link = unescape(fragment);
        link.retain(|character| !character.is_whitespace());
        let link = link.trim_start_matches(['#', '/']).trim_end_matches(PUNCTUATION);

        let (first, code) = link.split_once('/').unwrap_or((link, ""));
        if let Some(mode) = ReplayMode::named(first) {
            return Ok(Self::Recorded(mode, code.into()));
        }
        if let Some(kind) = Sent::named(first) {
            return Ok(Self::Sent(kind, code.into()));
        }
        // A tracker may begin its addition with either sign, wherever it stands.
        let link = link.replace("&#38;", "&");
        let mut parts = link.split(['?', '&']).map(|part| part.trim_start_matches("amp;"));
        let path = parts.next().unwrap_or_default().trim_end_matches('/');
        let options =
            parts.filter(|part| !TRACKERS.iter().any(|tracker| part.starts_with(tracker)));
        let query = &Vec::from_iter(options).join("&");
        if let Some(game) = path.strip_prefix("edit/").and_then(EditorGame::named) {
            let query = Query::parse(query);
            let mut options = Reader::new(&query);
            let draft = options.number("draft", 0..=u32::MAX.into()).map(|id| id as u32);
            return options.finish().map_or(Ok(Self::Edit(game, draft)), Err);
        }
        let game = if path.is_empty() { Some(GameId::Snake) } else { GameId::named(path) };
        let route = game.map(|game| Self::Game(game, Query::parse(query)));
        route
            .or(Page::named(path).map(Self::Page))
            .ok_or_else(|| LinkError::UnknownPage(path.into()))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(game, query) if query.is_empty() => write!(f, "#/{}", game.name()),
            Self::Game(game, query) => write!(f, "#/{}?{query}", game.name()),
            Self::Page(page) => write!(f, "#/{}", page.name()),
            Self::Recorded(mode, code) => write!(f, "#/{}/{code}", mode.name()),
            Self::Sent(kind, code) => write!(f, "#/{}/{code}", kind.name()),
            Self::Edit(game, None) => write!(f, "#/edit/{}", game.name()),
            Self::Edit(game, Some(draft)) => write!(f, "#/edit/{}?draft={draft}", game.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trackers_and_escaping_leave_no_trace() {
        for (marred, clean) in [
            ("#/snake?mode=classic&fbclid=x", "#/snake?mode=classic"),
            ("#/snake?mode=classic?utm_source=a&utm_medium=b", "#/snake?mode=classic"),
            (
                "#/snake?mode=classic&amp;pace=fast&amp;amp;seed=1",
                "#/snake?mode=classic&pace=fast&seed=1",
            ),
            ("#/pong?gclid=1&mode=match&#38;slow=1", "#/pong?mode=match&slow=1"),
            ("#/daily&fbclid=x", "#/daily"),
            ("#/edit/snake?draft=1&igshid=x", "#/edit/snake?draft=1"),
        ] {
            assert_eq!(Route::parse(marred).unwrap().to_string(), clean);
        }
    }

    #[test]
    fn an_empty_fragment_is_home() {
        for fragment in ["", "#", "#/", "#/snake", "#/snake/"] {
            assert_eq!(Route::parse(fragment), Ok(Route::home()));
        }
        assert_eq!(Route::parse("#/tetris"), Err(LinkError::UnknownPage("tetris".into())));
    }
}
