//! The buttons beside the board.

use yew::prelude::*;

use super::Button;
use super::direction_pad::DirectionPad;
use super::icon::IconKind;
use crate::platform::focus;
use crate::round::Action;
use crate::ui::context::{use_dispatcher, use_save_data, use_text};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    /// A replay is paused from its playback bar, and left from here.
    pub is_replay: bool,
    /// A panel is on show.
    pub is_covered: bool,
}

#[component]
pub fn Toolbar(ToolbarProps { is_replay, is_covered }: &ToolbarProps) -> Html {
    let dispatcher = use_dispatcher();
    let text = use_text();
    let save_data = use_save_data();
    let settings = save_data.settings();
    let on_mute = {
        let save_data = save_data.clone();
        Callback::from(move |_| {
            save_data.toggle_mute();
            focus::release();
        })
    };
    html! {
        <div class={classes!("toolbar", is_covered.then_some("covered"))}>
            if *is_replay {
                <Button label={text.quit} icon={IconKind::Close} onclick={dispatcher.on(Action::Quit)} />
            } else {
                <Button label={text.pause} icon={IconKind::Pause} onclick={dispatcher.on(Action::Pause)} />
            }
            if settings.pad && !is_replay {
                <DirectionPad />
            }
            if settings.muted {
                <Button label={text.unmute} icon={IconKind::Muted} onclick={on_mute} />
            } else {
                <Button label={text.mute} icon={IconKind::Loud} onclick={on_mute} />
            }
        </div>
    }
}
