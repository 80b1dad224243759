//! The controls under a round that is being watched.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::{Button, Icon};
use super::hooks::Seat;
use super::sheet::paragraph;
use super::shell::use_shell;
use crate::round::Command;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub speed: u32,
    /// In thousandths.
    pub position: u32,
    pub is_live: bool,
    pub seat: Seat,
    pub send: Callback<Command>,
}

#[component]
pub fn Transport(Props { speed, position, is_live, seat, send }: &Props) -> Html {
    let text = use_shell().text();
    let button =
        |label, icon, command| Button::new(label, send.reform(move |_| command)).icon(icon);
    let rest = match seat {
        Seat::Player => paragraph("quiet", text.take_over),
        Seat::Viewer { race } => {
            let toggle = if *is_live {
                button(text.pause, Icon::Pause, Command::Pause)
            } else {
                button(text.play, Icon::Play, Command::Resume)
            };
            let oninput = send.reform(|event: InputEvent| {
                Command::Seek(
                    event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32
                )
            });
            html! {
                <>
                    { Button::new(text.play_this_round, race.reform(drop)) }
                    <div class="seek">
                        { toggle }
                        <input type="range" max="1000" value={position.to_string()} aria-label={text.position} {oninput} />
                    </div>
                </>
            }
        }
    };
    html! {
        <div class="transport">
            { button(text.watch_slower, Icon::Minus, Command::Slower) }
            <b>{ format!("{speed}×") }</b>
            { button(text.watch_faster, Icon::Plus, Command::Faster) }
            { rest }
        </div>
    }
}
