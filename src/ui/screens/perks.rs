//! The perks of Breakout's runs.

use yew::prelude::*;

use crate::ui::components::PageLayout;
use crate::ui::context::use_text;
use crate::ui::games::PerkList;

#[component]
pub fn PerksScreen() -> Html {
    let text = use_text();
    html! { <PageLayout heading={text.perks}><PerkList /></PageLayout> }
}
