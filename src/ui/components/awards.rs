//! Stars and medals, which the style sheet draws.

use yew::prelude::*;

use crate::text::{Text, fill};
use crate::ui::labels::medal_name;

/// Three stars, of which `rank` are lit.
pub fn stars(rank: u32, text: &Text) -> Html {
    let label = fill(text.star_count, &[("count", &rank)]);
    html! {
        <span class={format!("stars rank-{rank}")} role="img" aria-label={label}><i /><i /><i /></span>
    }
}

/// Each metal has a shape of its own. Rank 0 is an empty place.
pub fn medal(rank: u32, text: &Text) -> Html {
    html! { <i class={format!("medal rank-{rank}")} role="img" aria-label={medal_name(rank, text)} /> }
}
