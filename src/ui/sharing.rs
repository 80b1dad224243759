//! Giving a round to someone else.

use yew::prelude::*;

use super::button::Button;
use super::games;
use super::notice::Notice;
use super::open_file::EXTENSION;
use super::shell::Shell;
use crate::platform::{clock, files, location, share};
use crate::replay::{LONGEST_LINK, Replay};
use crate::route::{GameId, Named, ReplayMode, Route};
use crate::text::{Text, fill};

pub struct Shareable {
    pub game: GameId,
    pub code: String,
    /// The replay's link, or that of its seed and options if the replay is too long for one.
    pub link: String,
    pub fits: bool,
}

impl Shareable {
    pub fn new(replay: &Replay) -> Self {
        let code = replay.encode();
        let link = location::link(&Route::Recorded(ReplayMode::Replay, code.clone()).to_string());
        let fits = link.len() <= LONGEST_LINK;
        let link = if fits {
            link
        } else {
            location::link(&Route::Game(replay.game, replay.link()).to_string())
        };
        Self { game: replay.game, code, link, fits }
    }

    pub fn share(&self, shell: &Shell, caption: String) {
        let (shell, text) = (shell.clone(), shell.text());
        let done = if self.fits { text.copied } else { text.copied_seed };
        let copied = move |copied| {
            shell.notify(if copied {
                Notice::Done(done)
            } else {
                Notice::Other(text.not_copied.into())
            })
        };
        share::share(caption, self.link.clone(), Box::new(copied));
    }

    pub fn save(&self) {
        files::download(&[self.game.name(), EXTENSION].concat(), &self.code);
    }
}

pub fn daily_caption(game: GameId, day: u32, score: &str, text: &Text) -> String {
    fill(
        text.daily_result,
        &[("date", &clock::date(day)), ("game", &games::name(game, text)), ("score", &score)],
    )
}

/// Opens a recorded round. Its code is fetched only on the click.
pub fn recorded_button(
    shell: &Shell,
    mode: ReplayMode,
    code: impl Fn(&Shell) -> Option<String> + 'static,
) -> Button {
    let label = if mode == ReplayMode::Race { shell.text().race } else { shell.text().watch };
    Button::new(
        label,
        shell.callback(move |shell, _: MouseEvent| {
            if let Some(code) = code(shell) {
                shell.go(&Route::Recorded(mode, code));
            }
        }),
    )
}
