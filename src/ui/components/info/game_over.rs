//! The result, and the question whether to go again.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::dialog::Dialog;
use super::share_buttons::ShareButtons;
use crate::replay::Replay;
use crate::round::{Action, Pilot, Status};
use crate::ui::components::score::Figure;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::use_text;
use crate::ui::hooks::{Best, daily_caption, round_start, use_primary_focus};

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const INPUT_GUARD: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub status: Status,
    pub verdict: &'static str,
    pub score_text: AttrValue,
    pub best: Best,
    pub replay: Rc<Replay>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    let GameOverProps { status, verdict, score_text, best, replay, on_action } = props;
    let text = use_text();

    let takes_input = use_state(|| false);
    let setter = takes_input.setter();
    use_effect_with((), move |()| {
        let timeout = Timeout::new(INPUT_GUARD, move || setter.set(true));
        move || drop(timeout)
    });
    use_primary_focus(*takes_input);

    let is_replay = status.pilot == Pilot::Replay;
    let caption = status.daily.map(|day| daily_caption(status.game, day, score_text, text));
    html! {
        <Dialog heading={*verdict}>
            <div class="result">
                <p><Figure label={text.score} value={score_text} /></p>
                <p><Figure label={text.best} value={best.score.to_string()} /></p>
            </div>
            if best.is_new {
                <p class="new-best">{ format!("★ {}", text.new_best) }</p>
            } else if !status.sets_records && !is_replay {
                <p class="quiet">{ text.no_record }</p>
            }
            <div class="answers" inert={!*takes_input}>
                <p class="question">{ text.ask_restart }</p>
                <ButtonRow>
                    <Button
                        label={text.yes}
                        primary=true
                        onclick={on_action.reform(|_| Action::Restart(round_start()))}
                    />
                    <Button
                        label={text.no}
                        class="back"
                        onclick={on_action.reform(|_| Action::Quit)}
                    />
                </ButtonRow>
                <ShareButtons
                    replay={replay.clone()}
                    caption={caption.unwrap_or_default()}
                    {is_replay}
                />
            </div>
        </Dialog>
    }
}
