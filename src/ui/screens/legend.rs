//! Breakout's bricks and pick-ups.

use yew::prelude::*;

use crate::ui::components::PageLayout;
use crate::ui::context::use_text;
use crate::ui::games::Legend;

#[component]
pub fn LegendScreen() -> Html {
    let text = use_text();
    html! { <PageLayout heading={text.legend}><Legend /></PageLayout> }
}
