//! The pause menu.

use yew::prelude::*;

use super::dialog;
use crate::platform::entropy::fresh_seed;
use crate::round::Command;
use crate::ui::button::{Button, button_row};
use crate::ui::hooks::use_primary_focus;
use crate::ui::shell::use_shell;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub send: Callback<Command>,
}

#[component]
pub fn Paused(Props { send }: &Props) -> Html {
    let text = use_shell().text();
    use_primary_focus(true);
    let buttons = [
        Button::new(text.resume, send.reform(|_| Command::Resume)).primary(),
        Button::new(text.restart, send.reform(|_| Command::Restart(fresh_seed()))),
        Button::new(text.quit, send.reform(|_| Command::Quit)),
    ];
    dialog(
        text.paused,
        buttons.into_iter().map(|button| button_row("buttons", vec![button])).collect(),
    )
}
