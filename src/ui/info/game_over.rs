//! The result, and the question whether to go again.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::dialog;
use crate::platform::entropy::fresh_seed;
use crate::round::Command;
use crate::route::ReplayMode;
use crate::ui::button::{Button, button_row};
use crate::ui::hooks::{Recording, Seat, Standing, use_primary_focus, use_prompt_effect};
use crate::ui::score::figure;
use crate::ui::sharing::{Shareable, daily_caption, recorded_button};
use crate::ui::sheet::paragraph;
use crate::ui::shell::{Shell, use_shell};

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const GUARD: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub verdict: &'static str,
    pub tally: AttrValue,
    pub standing: Standing,
    pub recording: Recording,
    pub seat: Seat,
    pub send: Callback<Command>,
}

#[component]
pub fn GameOver(Props { verdict, tally, standing, recording, seat, send }: &Props) -> Html {
    let shell = use_shell();
    let text = shell.text();
    let round = use_memo((), |()| Shareable::new(&recording.snapshot().replay));
    let armed = use_state(|| false);
    let arm = armed.setter();
    use_prompt_effect((), |()| Timeout::new(GUARD, move || arm.set(true)));
    use_primary_focus(*armed);

    let answers = vec![
        Button::new(text.yes, send.reform(|_| Command::Restart(fresh_seed()))).primary(),
        Button::new(text.no, send.reform(|_| Command::Quit)).class("back"),
    ];
    let caption =
        standing.daily.map(|day| daily_caption(round.game, day, tally, text)).unwrap_or_default();
    let sharing = sharing_row(&shell, &round, seat, caption);
    let body = html! {
        <>
            <div class="result">
                <p>{ figure(text.score, tally.to_string()) }</p>
                <p>{ figure(text.best, standing.best.to_string()) }</p>
            </div>
            if standing.is_new_best {
                { paragraph("new-best", &["★ ", text.new_best].concat()) }
            } else if !standing.counts && *seat == Seat::Player {
                { paragraph("quiet", text.no_record) }
            }
            <div class="answers" inert={!*armed}>
                { paragraph("question", text.ask_restart) }
                { button_row("buttons", answers) }
                { sharing }
            </div>
        </>
    };
    dialog(verdict, body)
}

fn sharing_row(shell: &Shell, round: &Rc<Shareable>, seat: &Seat, caption: String) -> Html {
    let text = shell.text();
    let [watched, shared, saved] = [round; 3].map(Rc::clone);
    let mode = if *seat == Seat::Player { ReplayMode::Replay } else { ReplayMode::Race };
    let mut buttons = vec![
        recorded_button(shell, mode, move |_| Some(watched.code.clone())),
        Button::new(
            text.share,
            shell.callback(move |shell, _| shared.share(shell, caption.clone())),
        ),
    ];
    buttons.extend(
        (!round.fits).then(|| Button::new(text.save_file, Callback::from(move |_| saved.save()))),
    );
    html! {
        <>
            { button_row("buttons", buttons) }
            <input data-share-link="" readonly=true value={round.link.clone()} aria-label={text.link} />
        </>
    }
}
