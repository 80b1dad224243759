//! Pong's ladder.

use yew::prelude::*;

use crate::platform::focus;
use crate::ui::components::PageLayout;
use crate::ui::context::use_text;
use crate::ui::games::Ladder;

#[component]
pub fn LadderScreen() -> Html {
    let text = use_text();
    use_effect_with((), |()| focus::focus_current());
    html! { <PageLayout heading={text.ladder}><Ladder /></PageLayout> }
}
