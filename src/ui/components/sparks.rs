//! A brief burst where something happened.

use yew::prelude::*;

use crate::engine::Cue;
use crate::round::EventLog;

#[derive(PartialEq, Properties)]
pub struct SparksProps {
    pub events: EventLog,
}

/// Each event's key makes a new element for it, which starts its CSS animation.
#[component]
pub fn Sparks(props: &SparksProps) -> Html {
    let visible =
        props.events.iter().filter(|(_, event)| !matches!(event.cue, Cue::Count | Cue::Bounce));
    let sparks = visible.map(|(number, event)| {
        let [x, y] = event.at.map(|fraction| (fraction * 1000.0) as i32);
        html! {
            <i key={number} data-cue={<&str>::from(event.cue)} style={format!("--x:{x};--y:{y}")} />
        }
    });
    html! { <div class="sparks">{ for sparks }</div> }
}
