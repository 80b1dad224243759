//! The controls under a round that is being watched.

use yew::prelude::*;

use super::button::{Button, Icon};
use super::shell::use_shell;
use crate::round::Command;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub speed: u32,
    pub send: Callback<Command>,
}

#[component]
pub fn Transport(Props { speed, send }: &Props) -> Html {
    let text = use_shell().text();
    html! {
        <div class="transport">
            { Button::new(text.watch_slower, send.reform(|_| Command::Slower)).icon(Icon::Minus) }
            <b>{ format!("{speed}×") }</b>
            { Button::new(text.watch_faster, send.reform(|_| Command::Faster)).icon(Icon::Plus) }
            <p class="quiet">{ text.take_over }</p>
        </div>
    }
}
