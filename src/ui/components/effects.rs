//! Bursts, shards and the like, where something has happened. The style sheet draws each kind.

use yew::prelude::*;

use crate::round::{EventLog, LoggedEvent};

#[derive(PartialEq, Properties)]
pub struct EffectsProps {
    pub events: EventLog,
}

/// A fixed pool of elements, which the events take in turn.
#[component]
pub fn Effects(props: &EffectsProps) -> Html {
    let mut slots = [None; EventLog::CAPACITY];
    for logged in props.events.iter() {
        slots[logged.number as usize % EventLog::CAPACITY] = Some(logged);
    }
    html! { <div class="effects" aria-hidden="true">{ for slots.map(effect) }</div> }
}

fn effect(logged: Option<LoggedEvent>) -> Html {
    let Some(LoggedEvent { number, event, .. }) = logged else { return html! { <i /> } };
    // An animation starts again only if its name changes, so odd and even turns each have their own.
    let beat =
        if (number as usize / EventLog::CAPACITY).is_multiple_of(2) { "even" } else { "odd" };
    let [x, y] = event.at.map(|fraction| (fraction * 1000.0) as i32);
    html! {
        <i
            class={classes!(beat, event.tint.map(|tint| format!("tint-{tint}")))}
            data-cue={<&str>::from(event.cue)}
            style={format!("--x:{x};--y:{y}")}
        />
    }
}
