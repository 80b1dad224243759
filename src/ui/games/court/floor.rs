//! What lies under a ball game.

use yew::prelude::*;

use crate::ui::components::{PlaceProps, Sky};

/// The place's horizon, dimmed so that the ball stands out.
#[component]
pub fn CourtFloor(&PlaceProps { place }: &PlaceProps) -> Html {
    html! { <div class="court-floor" aria-hidden="true"><Sky {place} /></div> }
}
