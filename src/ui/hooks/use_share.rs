//! Giving a round to someone else.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::{clock, location, share};
use crate::replay::{LONGEST_LINK, Replay};
use crate::route::{GameId, ReplayMode, Route};
use crate::text::{Text, fill};
use crate::ui::context::{Notice, use_notifier, use_text};
use crate::ui::labels::game_name;

/// A round in the forms that it is shared in.
#[derive(PartialEq)]
pub struct SharedRound {
    pub code: String,
    /// The replay's link, or that of its seed and options if the replay is too long for one.
    pub link: String,
    pub link_has_replay: bool,
    /// The words that go with the link, if any.
    pub caption: String,
}

impl SharedRound {
    pub fn new(replay: &Replay, caption: String) -> Self {
        let code = replay.encode();
        let mut link =
            location::link(&Route::Recorded(ReplayMode::Replay, code.clone()).to_string());
        let link_has_replay = link.len() <= LONGEST_LINK;
        if !link_has_replay {
            link = location::link(&Route::Game(replay.game, replay.link()).to_string());
        }
        Self { code, link, link_has_replay, caption }
    }
}

pub fn daily_caption(game: GameId, day: u32, score: &str, text: &Text) -> String {
    fill(
        text.daily_result,
        &[("date", &clock::date(day)), ("game", &game_name(game, text)), ("score", &score)],
    )
}

/// Offers the system's share sheet, or else copies the link and says so.
#[hook]
pub fn use_share() -> Callback<Rc<SharedRound>> {
    let text = use_text();
    let notifier = use_notifier();
    Callback::from(move |round: Rc<SharedRound>| {
        let notifier = notifier.clone();
        spawn_local(async move {
            if share::open_sheet(&round.caption, &round.link).await {
                return;
            }
            let message = format!("{} {}", round.caption, round.link);
            let notice = if !share::copy(message.trim_start()).await {
                Notice::Problem(text.not_copied.into())
            } else if round.link_has_replay {
                Notice::Success(text.copied.into())
            } else {
                Notice::Success(text.copied_seed.into())
            };
            notifier.show(notice);
        });
    })
}
