//! The result, and the question whether to go again.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::dialog::Dialog;
use super::share_buttons::ShareButtons;
use super::verdict::Verdict;
use crate::engine::Cue;
use crate::replay::Replay;
use crate::round::{Action, Pilot, Status};
use crate::ui::components::score::Figure;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::hooks::{Best, challenge_caption, round_start, use_primary_focus};
use crate::ui::labels::{clock_time, precise_time};
use crate::ui::sounds::play_cue;

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const INPUT_GUARD: u32 = 500;

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub status: Status,
    pub verdict: Verdict,
    pub score_text: AttrValue,
    pub best: Best,
    pub is_slow: bool,
    pub replay: Rc<Replay>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    let GameOverProps { status, verdict, score_text, best, is_slow, replay, on_action } = props;
    let text = use_text();

    let takes_input = use_state(|| false);
    let setter = takes_input.setter();
    let fanfare_loudness = use_save_data().settings().loudness() * u8::from(best.is_new);
    use_effect_with((), move |()| {
        let timeout = Timeout::new(INPUT_GUARD, move || {
            setter.set(true);
            play_cue(Cue::Best, 0, fanfare_loudness);
        });
        move || drop(timeout)
    });
    use_primary_focus(*takes_input);

    let time =
        if best.time.is_some() { precise_time(status.elapsed) } else { clock_time(status.elapsed) };
    let question = if status.pilot.is_watched() { text.ask_watch_again } else { text.ask_restart };
    html! {
        <Dialog heading={verdict.heading}>
            <div class="result">
                <p><Figure label={text.score} value={score_text} /></p>
                <p><Figure label={text.best} value={best.text()} /></p>
                <p><Figure label={text.time} value={time} /></p>
            </div>
            <div class="remarks">
                if best.is_new {
                    <p class="new-best">{ format!("★ {}", text.new_best) }</p>
                }
                for remark in &verdict.remarks {
                    <p>{ remark }</p>
                }
                if *is_slow {
                    <p>{ text.slow_ball }</p>
                }
            </div>
            <div class="answers" inert={!*takes_input}>
                <p class="question">{ question }</p>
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
                    caption={challenge_caption(status.game, status.daily, score_text, *is_slow, text)}
                    is_replay={status.pilot == Pilot::Replay}
                />
            </div>
        </Dialog>
    }
}
