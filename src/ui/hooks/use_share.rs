//! Sending a round to someone else, as a challenge.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::{location, share};
use crate::replay::{LONGEST_LINK, Replay};
use crate::route::{ReplayMode, Route};
use crate::text::Text;
use crate::ui::context::{Notice, use_notifier, use_text};

/// Characters. Many chat apps refuse or cut a longer message.
const LONGEST_CHAT_MESSAGE: usize = 2000;
/// Characters kept free for the line that goes with a link.
const CAPTION_ROOM: usize = 100;

pub fn fits_chat_apps(link: &str) -> bool {
    link.len() + CAPTION_ROOM <= LONGEST_CHAT_MESSAGE
}

/// Where a round's link can be sent.
#[derive(Clone, Copy, PartialEq)]
pub enum LinkFit {
    Anywhere,
    /// It is too long for chat apps.
    Long,
    /// The replay is too long for any link, which has only the seed and the options.
    NoReplay,
}

impl LinkFit {
    pub fn warning(self, text: &Text) -> Option<&'static str> {
        match self {
            Self::Anywhere => None,
            Self::Long => Some(text.link_is_long),
            Self::NoReplay => Some(text.link_has_no_replay),
        }
    }
}

/// A round in the forms that it is shared in.
#[derive(PartialEq)]
pub struct SharedRound {
    pub code: String,
    /// The replay's link, or else `seed_link`.
    pub link: String,
    pub seed_link: String,
    pub fit: LinkFit,
}

impl SharedRound {
    pub fn new(replay: &Replay) -> Self {
        let code = replay.encode();
        let link = location::link(&Route::Recorded(ReplayMode::Replay, code.clone()).to_string());
        let seed_link = location::link(&Route::Game(replay.game, replay.link()).to_string());
        let (link, fit) = match link.len() {
            length if length > LONGEST_LINK => (seed_link.clone(), LinkFit::NoReplay),
            _ if !fits_chat_apps(&link) => (link, LinkFit::Long),
            _ => (link, LinkFit::Anywhere),
        };
        Self { code, link, seed_link, fit }
    }
}

/// What is sent to the other player.
#[derive(Clone)]
pub struct Message {
    pub caption: String,
    pub link: String,
    /// What the sender should know about the link, if the screen does not say it already.
    pub warning: Option<&'static str>,
}

/// Offers the system's share sheet, or else copies the message and says so.
pub struct Share {
    pub send: Callback<Message>,
    /// The link that the browser would not copy, to be shown for copying by hand.
    pub uncopied: Option<String>,
}

#[hook]
pub fn use_share() -> Share {
    let text = use_text();
    let notifier = use_notifier();
    let uncopied = use_state(|| None);
    let set_uncopied = uncopied.setter();
    let send = Callback::from(move |Message { caption, link, warning }| {
        let notifier = notifier.clone();
        let set_uncopied = set_uncopied.clone();
        spawn_local(async move {
            if share::open_sheet(&caption, &link).await {
                if let Some(warning) = warning {
                    notifier.show(Notice::Success(warning.into()));
                }
                return;
            }
            if share::copy(&format!("{caption} {link}")).await {
                let words = format!("{} {}", text.copied, warning.unwrap_or_default());
                notifier.show(Notice::Success(words.trim_end().into()));
            } else {
                notifier.show(Notice::Problem(text.not_copied.into()));
                set_uncopied.set(Some(link));
            }
        });
    });
    Share { send, uncopied: (*uncopied).clone() }
}
