//! Today's challenges.

use gloo_timers::callback::Interval;
use strum::VariantArray;
use yew::prelude::*;

use super::button::Button;
use super::games;
use super::hooks::use_prompt_effect;
use super::notice::Notice;
use super::records::{replay_buttons, result_row};
use super::sharing::{Shareable, daily_caption};
use super::sheet::paragraph;
use super::shell::{Shell, use_shell};
use crate::platform::{clock, visibility};
use crate::replay::Replay;
use crate::round::Challenge;
use crate::route::{GameId, ReplayMode, Route};
use crate::storage::daily_key;
use crate::text::fill;

const REFRESH_PERIOD: u32 = 10_000;

#[component]
pub fn Daily() -> Html {
    let shell = use_shell();

    let redraw = use_force_update();
    use_prompt_effect(visibility::is_hidden(), |&hidden| {
        let on_time = redraw.clone();
        let clock =
            (!hidden).then(|| Interval::new(REFRESH_PERIOD, move || on_time.force_update()));
        (clock, visibility::on_change(move || redraw.force_update()))
    });

    let (text, today, minutes) = (shell.text(), clock::today(), clock::minutes_to_tomorrow());
    let summary = fill(
        text.daily_summary,
        &[
            ("date", &clock::date(today)),
            ("streak", &shell.profile().streak(today)),
            ("hours", &(minutes / 60)),
            ("minutes", &(minutes % 60)),
        ],
    );
    let rows = GameId::VARIANTS.iter().map(|&game| row(&shell, game, today));
    [paragraph("quiet", &summary)].into_iter().chain(rows).collect()
}

fn row(shell: &Shell, game: GameId, today: u32) -> Html {
    let (text, challenge) = (shell.text(), Challenge::of(game, today));
    let slow = game != GameId::Snake && shell.profile().settings.slow_ball;
    let options = challenge.options.clone().with_flag("slow", slow);
    let key = daily_key(game, &options, today);
    let score = shell.profile().best(&key).score;

    let mut buttons = replay_buttons(shell, &key, &[ReplayMode::Replay]);
    if !buttons.is_empty() {
        buttons.push(Button::new(
            text.share,
            shell.callback(move |shell, _| {
                match Replay::decode(
                    &shell.with_vault(|data| data.replay(&key)).unwrap_or_default(),
                ) {
                    Ok(replay) => Shareable::new(&replay)
                        .share(shell, daily_caption(game, today, &score.to_string(), text)),
                    Err(error) => shell.notify(Notice::Replay(error)),
                }
            }),
        ));
    }
    buttons.insert(
        0,
        Button::new(text.play, shell.link_to(Route::Game(game, challenge.link()))).class("go"),
    );
    result_row(shell, game, games::describe(game, &options, text), score, buttons)
}
