//! The controls under a round that is being watched.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Button;
use super::icon::IconKind;
use crate::round::Action;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct PlaybackBarProps {
    pub speed: u32,
    /// A replay can be searched and raced, and the computer's round can be taken over.
    pub is_replay: bool,
    /// In thousandths.
    pub position: u32,
    pub is_live: bool,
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
            if props.is_replay {
                <Button label={text.play_this_round} onclick={props.on_race.reform(|_| ())} />
                <div class="seek">
                    if props.is_live {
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
            } else {
                <p class="quiet">{ text.take_over }</p>
            }
        </div>
    }
}
