//! The controls under a round that is being watched.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Button;
use super::icon::IconKind;
use crate::round::{Action, Phase};
use crate::text::fill;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct PlaybackBarProps {
    pub speed: u32,
    /// The score of a replay, which can be searched and raced. `None` for the computer's round,
    /// which can be taken over.
    pub to_beat: Option<AttrValue>,
    /// In thousandths.
    pub position: u32,
    pub phase: Phase,
    pub on_action: Callback<Action>,
    pub on_race: Callback<()>,
}

#[component]
pub fn PlaybackBar(props: &PlaybackBarProps) -> Html {
    let text = use_text();
    let send = |action: Action| props.on_action.reform(move |_: MouseEvent| action);
    let oninput = props.on_action.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Action::SeekTo(slider.value_as_number() as u32)
    });
    html! {
        <div class="transport">
            <Button
                label={text.watch_slower}
                icon={IconKind::Minus}
                onclick={send(Action::Slower)}
            />
            <b>{ format!("{}×", props.speed) }</b>
            <Button
                label={text.watch_faster}
                icon={IconKind::Plus}
                onclick={send(Action::Faster)}
            />
            if let Some(score) = &props.to_beat {
                <div class="seek">
                    if props.phase.is_live() {
                        <Button
                            label={text.pause}
                            icon={IconKind::Pause}
                            onclick={send(Action::Pause)}
                        />
                    } else {
                        <Button
                            label={text.play}
                            icon={IconKind::Play}
                            onclick={send(Action::Resume)}
                        />
                    }
                    <input
                        type="range"
                        max="1000"
                        value={props.position.to_string()}
                        aria-label={text.position}
                        {oninput}
                    />
                </div>
                // At the end, the result has this button.
                if props.phase != Phase::Over {
                    <Button
                        class="challenge"
                        label={text.race_this_round}
                        shortcut="T"
                        detail={fill(text.to_beat, &[("score", score)])}
                        onclick={props.on_race.reform(|_| ())}
                    />
                }
            } else if props.phase != Phase::Over {
                <p class="quiet">{ text.take_over }</p>
            }
        </div>
    }
}
