//! Bursts, shards and the like, where something has happened. The style sheet draws each kind.

use yew::prelude::*;

use crate::engine::Cue;
use crate::round::{EventLog, LoggedEvent};

/// One brick in this many.
const SHATTERS_IN_A_CROWD: u32 = 3;

#[derive(PartialEq, Properties)]
pub struct EffectsProps {
    pub events: EventLog,
    /// So much is happening that sparks would only hide it, and cost frames.
    #[prop_or_default]
    pub is_crowded: bool,
}

/// A fixed pool of elements, which the events take in turn.
#[component]
pub fn Effects(props: &EffectsProps) -> Html {
    let mut slots = [None; EventLog::CAPACITY];
    let is_shown = |logged: &LoggedEvent| match logged.event.cue {
        Cue::Turn | Cue::Flip | Cue::Push | Cue::Gate | Cue::Undo | Cue::Bounce | Cue::Swing => {
            false
        }
        Cue::Crack | Cue::Return | Cue::Catch => !props.is_crowded,
        Cue::Break | Cue::Zap => {
            !props.is_crowded || logged.number.is_multiple_of(SHATTERS_IN_A_CROWD)
        }
        _ => true,
    };
    for logged in props.events.iter().filter(is_shown) {
        slots[logged.number as usize % EventLog::CAPACITY] = Some(logged);
    }
    html! {
        <div class="effects" aria-hidden="true">
            for logged in slots {
                <Effect {logged} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct EffectProps {
    logged: Option<LoggedEvent>,
}

#[component]
fn Effect(props: &EffectProps) -> Html {
    let Some(LoggedEvent { number, event, .. }) = props.logged else { return html! { <i /> } };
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
