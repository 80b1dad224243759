//! A brief burst where something happened. Each is a new element, which starts its animation.

use yew::prelude::*;

use crate::engine::Cue;
use crate::round::EventLog;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub events: EventLog,
}

#[component]
pub fn Sparks(Props { events }: &Props) -> Html {
    let seen = events.iter().filter(|(_, event)| !matches!(event.cue, Cue::Count | Cue::Bounce));
    let sparks = seen.map(|(number, event)| {
        let [x, y] = event.at.map(|fraction| (fraction * 1000.0) as i32);
        html! { <i key={number} data-cue={<&str>::from(event.cue)} style={format!("--x:{x};--y:{y}")} /> }
    });
    html! { <div class="sparks">{ for sparks }</div> }
}
