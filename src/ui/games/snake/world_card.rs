//! The title card of a world, over its first stage.

use yew::prelude::*;
use yew_hooks::use_timeout;

use crate::engine::Place;
use crate::text::fill;
use crate::ui::components::{Art, Sky};
use crate::ui::context::use_text;
use crate::view::labels::place_name;

/// Milliseconds. The card then makes way, since the board is studied before the first move.
const TIME_ON_SHOW: u32 = 2600;

#[derive(PartialEq, Properties)]
pub struct WorldCardProps {
    /// Counted from 0.
    pub world: usize,
}

#[component]
pub fn WorldCard(&WorldCardProps { world }: &WorldCardProps) -> Html {
    let text = use_text();
    let is_on_show = use_state(|| true);
    let set_on_show = is_on_show.setter();
    use_timeout(move || set_on_show.set(false), TIME_ON_SHOW);
    let place = Place::WORLDS[world];
    html! {
        if *is_on_show {
            <div class="world-card">
                <Sky {place} />
                <Art name={format!("food-{place}")} />
                <p>{ fill(text.world_number, &[("world", &(world + 1))]) }</p>
                <h2>{ place_name(place, text) }</h2>
                <p>{ text.world_lines[world] }</p>
            </div>
        }
    }
}
