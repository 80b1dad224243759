//! All of Snake's puzzles, and the way to make one.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{AnyDraft, Draft};
use crate::platform::focus;
use crate::ui::components::{ButtonRow, EditCopyButton, PageLayout};
use crate::ui::context::use_text;
use crate::ui::games::Chapters;

#[component]
pub fn PuzzlesScreen() -> Html {
    let text = use_text();
    use_effect_with((), |()| focus::focus_current());
    html! {
        <PageLayout heading={text.puzzles}>
            <Chapters />
            <ButtonRow>
                <EditCopyButton label={text.make_a_puzzle} draft={AnyDraft::Snake(Rc::new(Draft::blank_puzzle()))} />
            </ButtonRow>
        </PageLayout>
    }
}
