//! Sending a round to someone else, as a challenge.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::engine::date_of;
use crate::platform::{location, share};
use crate::replay::{LONGEST_LINK, RankedScore, Replay};
use crate::round::Challenge;
use crate::route::{GameId, Query, ReplayMode, Route};
use crate::text::{Text, fill};
use crate::ui::context::{Notice, use_notifier, use_text};
use crate::ui::labels::{Finish, game_name, medal_name};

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

/// The line that goes with a link. `daily` is the day of the challenge that the round was.
pub fn challenge_caption(
    game: GameId,
    options: &Query,
    daily: Option<u32>,
    result: RankedScore,
    score_text: &str,
    text: &Text,
) -> String {
    let mut name = game_name(game, text).to_owned();
    if let Some(stage) = options.get("stage") {
        name = format!("{name} · {} {stage}", text.journey);
    }
    if options.get("slow").is_some() {
        name = format!("{name} · {}", text.slow_ball);
    } else if options.get("pace") == Some("step") {
        name = format!("{name} · {}", text.step);
    }
    let mut score =
        Finish::of(options, result).map_or(score_text.into(), |finish| finish.text(text));
    if let Some(rank @ 1..) = daily.map(|day| Challenge::of(game, day).targets().rank(result)) {
        score = format!("{} · {score}", medal_name(rank, text));
    }
    let date = daily.map(|day| date_of(day).to_string()).unwrap_or_default();
    let line = if daily.is_some() { text.daily_result } else { text.challenge };
    fill(line, &[("date", &date), ("game", &name), ("score", &score)])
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
