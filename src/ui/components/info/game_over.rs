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
use crate::route::Query;
use crate::ui::components::score::Figure;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{round_start, use_navigator, use_save_data, use_text};
use crate::ui::hooks::{Best, challenge_caption, use_primary_focus};
use crate::ui::labels::{Finish, clock_time, precise_time};
use crate::ui::sounds::play_cue;

/// For this many milliseconds the buttons ignore Space and taps that were meant for the game.
const INPUT_GUARD: u32 = 500;

/// What a finished round leads to.
#[derive(Clone, Default, PartialEq)]
pub struct Epilogue {
    /// What it has unlocked.
    pub news: Option<String>,
    /// The label and the link of the round to go on with, which is then the default.
    pub onward: Option<(AttrValue, Query)>,
}

#[derive(PartialEq, Properties)]
pub struct GameOverProps {
    pub status: Status,
    pub verdict: Verdict,
    pub score_text: AttrValue,
    pub best: Best,
    pub epilogue: Rc<Epilogue>,
    pub replay: Rc<Replay>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn GameOver(props: &GameOverProps) -> Html {
    let GameOverProps { status, verdict, score_text, best, epilogue, replay, on_action } = props;
    let text = use_text();

    let navigator = use_navigator();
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

    let finish = Finish::of(&replay.options, status.result).or(best.finish);
    let (taken_label, taken) = match finish {
        Some(Finish::Moves(_)) => (text.moves, status.steps.to_string()),
        Some(Finish::Milliseconds(_)) => (text.time, precise_time(status.elapsed)),
        None => (text.time, clock_time(status.elapsed)),
    };
    let game = status.game;
    let question = if status.pilot.is_watched() { text.ask_watch_again } else { text.ask_restart };
    html! {
        <Dialog heading={verdict.heading}>
            { verdict.rating.map(|rating| rating.picture(text)) }
            <div class={classes!("result", finish.map(|_| "long"))}>
                <p><Figure label={text.score} value={score_text} /></p>
                <p><Figure label={text.best} value={best.text(text)} /></p>
                <p><Figure label={taken_label} value={taken} /></p>
            </div>
            <div class="remarks">
                if best.is_new {
                    <p class="new-best">{ format!("★ {}", text.new_best) }</p>
                }
                if let Some(news) = &epilogue.news {
                    <p class="news" role="status">{ news }</p>
                }
                for remark in &verdict.remarks {
                    <p>{ remark }</p>
                }
                if replay.options.get("slow").is_some() {
                    <p>{ text.slow_ball }</p>
                }
            </div>
            <div class="answers" inert={!*takes_input}>
                if let Some((label, link)) = epilogue.onward.clone() {
                    <ButtonRow>
                        <Button {label} primary=true onclick={move |_| navigator.play_next(game, link.clone())} />
                    </ButtonRow>
                }
                <p class="question">{ question }</p>
                <ButtonRow>
                    <Button
                        label={text.yes}
                        shortcut="Y"
                        primary={epilogue.onward.is_none()}
                        onclick={on_action.reform(|_| Action::Restart(round_start()))}
                    />
                    <Button
                        label={text.no}
                        shortcut="N"
                        class="back"
                        onclick={on_action.reform(|_| Action::Quit)}
                    />
                </ButtonRow>
                <ShareButtons
                    replay={replay.clone()}
                    caption={challenge_caption(game, &replay.options, status.daily, status.result, score_text, text)}
                    is_replay={status.pilot == Pilot::Replay}
                />
            </div>
        </Dialog>
    }
}
