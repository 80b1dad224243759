//! The controls under a round that is being watched.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, IconKind};
use crate::engine::Standing;
use crate::replay::Replay;
use crate::round::{Action, Phase};
use crate::text::fill;
use crate::ui::context::{use_dispatcher, use_navigator, use_text};
use crate::view::standing::standing_text;

#[derive(Clone, PartialEq)]
pub struct WatchedReplay {
    pub replay: Rc<Replay>,
    /// `None` for a round of two players, which is not raced.
    pub to_beat: Option<Standing>,
    /// In thousandths.
    pub position: u32,
}

#[derive(PartialEq, Properties)]
pub struct PlaybackBarProps {
    pub phase: Phase,
    pub speed: u32,
    /// A replay can be searched and raced. `None` for the computer's round, which can be taken over.
    pub replay: Option<WatchedReplay>,
}

#[component]
pub fn PlaybackBar(props: &PlaybackBarProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let dispatcher = use_dispatcher();
    let oninput = dispatcher.send.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Action::SeekTo(slider.value_as_number() as u32)
    });
    html! {
        <div class="playback-bar">
            <Button label={text.watch_slower} icon={IconKind::Minus} onclick={dispatcher.on(Action::Slower)} />
            <b>{ format!("{}×", props.speed) }</b>
            <Button label={text.watch_faster} icon={IconKind::Plus} onclick={dispatcher.on(Action::Faster)} />
            if let Some(WatchedReplay { replay, to_beat, position }) = props.replay.clone() {
                <div class="seek">
                    if props.phase.is_live() {
                        <Button label={text.pause} icon={IconKind::Pause} onclick={dispatcher.on(Action::Pause)} />
                    } else if props.phase == Phase::Over {
                        <Button label={text.play_replay} icon={IconKind::Play} onclick={dispatcher.on_start(Action::Restart)} />
                    } else {
                        <Button label={text.play_replay} icon={IconKind::Play} onclick={dispatcher.on(Action::Resume)} />
                    }
                    <input type="range" max="1000" value={position.to_string()} aria-label={text.position} data-own-pointer="" {oninput} />
                </div>
                // At the end, the result has this button.
                if let Some(to_beat) = to_beat && props.phase != Phase::Over {
                    <Button
                        class="challenge"
                        label={text.race_this_round}
                        shortcut="T"
                        detail={fill(text.to_beat, &[("score", &standing_text(to_beat, text))])}
                        onclick={move |_| navigator.race(&replay)}
                    />
                }
            } else if props.phase != Phase::Over {
                <p class="quiet">{ text.take_over }</p>
            }
        </div>
    }
}
