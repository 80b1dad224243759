//! The buttons beside the board.

use strum::VariantArray;
use yew::prelude::*;

use super::button::{Button, Icon};
use super::cartridge::direction_name;
use super::shell::use_shell;
use crate::engine::{Direction, Gesture, Player};
use crate::platform::focus;
use crate::round::Command;
use crate::route::Named;
use crate::text::Text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub send: Callback<Command>,
    /// A replay is paused from its transport, and left from here.
    pub is_replay: bool,
}

#[component]
pub fn Deck(Props { send, is_replay }: &Props) -> Html {
    let shell = use_shell();
    let (text, settings) = (shell.text(), &shell.profile().settings);
    let (label, icon) =
        if settings.muted { (text.unmute, Icon::Muted) } else { (text.mute, Icon::Loud) };
    let mute = shell.callback(|shell, _| {
        shell.toggle_mute();
        focus::release();
    });
    let stop = if *is_replay {
        Button::new(text.quit, send.reform(|_| Command::Quit)).icon(Icon::Close)
    } else {
        Button::new(text.pause, send.reform(|_| Command::Pause)).icon(Icon::Pause)
    };
    html! {
        <div class="deck">
            { stop }
            if settings.pad && !is_replay {
                <div class="pad" role="group" aria-label={text.pad}>
                    { for Direction::VARIANTS.iter().map(|&direction| pad_key(direction, send, text)) }
                </div>
            }
            { Button::new(label, mute).icon(icon) }
        </div>
    }
}

fn pad_key(direction: Direction, send: &Callback<Command>, text: &Text) -> Html {
    let [press, release] =
        [Gesture::Press(Player::First, direction), Gesture::Release(Player::First, direction)]
            .map(|gesture| send.reform(move |_: PointerEvent| Command::Gesture(gesture)));
    // A screen reader clicks with no pointer behind it.
    let send = send.clone();
    let onclick = Callback::from(move |click: MouseEvent| {
        focus::release();
        if click.detail() == 0 {
            send.emit(Command::Gesture(Gesture::Swipe(direction)));
        }
    });
    html! {
        <button type="button" class={direction.name()} aria-label={direction_name(direction, text)} tabindex="-1" {onclick}
            onpointerdown={press} onpointerup={release.clone()} onpointerout={release}>
            { Icon::Back.view() }
        </button>
    }
}
