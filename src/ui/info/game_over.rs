//! The result, and the question whether to go again.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::dialog;
use crate::platform::entropy::fresh_seed;
use crate::round::Command;
use crate::ui::button::{Button, button_row};
use crate::ui::hooks::{Standing, use_primary_focus};
use crate::ui::score::figure;
use crate::ui::shell::use_shell;

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const GUARD: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: &'static str,
    pub tally: AttrValue,
    pub standing: Standing,
    pub send: Callback<Command>,
}

#[component]
pub fn GameOver(Props { verdict, tally, standing, send }: &Props) -> Html {
    let text = use_shell().text();
    let armed = use_state(|| false);
    let arm = armed.setter();
    use_effect_with((), move |()| {
        let guard = Timeout::new(GUARD, move || arm.set(true));
        move || drop(guard)
    });
    use_primary_focus(*armed);

    let answers = vec![
        Button::new(text.yes, send.reform(|_| Command::Restart(fresh_seed()))).primary(),
        Button::new(text.no, send.reform(|_| Command::Quit)).class("back"),
    ];
    let body = html! {
        <>
            <div class="result">
                <p>{ figure(text.score, tally.to_string()) }</p>
                <p>{ figure(text.best, standing.best.to_string()) }</p>
            </div>
            if standing.is_new_best {
                <p class="new-best"><span aria-hidden="true">{ "★ " }</span>{ text.new_best }</p>
            } else if !standing.counts {
                <p class="quiet">{ text.no_record }</p>
            }
            <div class="answers" inert={!*armed}>
                <p>{ text.ask_restart }</p>
                { button_row("buttons", answers) }
            </div>
        </>
    };
    dialog(verdict, body)
}
