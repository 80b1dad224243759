//! The way from a level to the editor.

use yew::prelude::*;

use super::Button;
use crate::editor::AnyDraft;
use crate::platform::entropy;
use crate::route::Route;
use crate::ui::context::{use_navigator, use_text};
use crate::ui::hooks::use_save_draft;

#[derive(PartialEq, Properties)]
pub struct EditCopyButtonProps {
    pub draft: AnyDraft,
    /// In place of "Edit a copy".
    #[prop_or_default]
    pub label: Option<&'static str>,
}

/// Stores `draft` as a new one, and opens it.
#[component]
pub fn EditCopyButton(props: &EditCopyButtonProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_draft = use_save_draft();
    let draft = props.draft.clone();
    let onclick = move |_| {
        let id = entropy::fresh_id();
        navigator.push(&Route::Edit(draft.game(), Some(id)));
        save_draft.emit((id, draft.clone()));
    };
    html! { <Button label={props.label.unwrap_or(text.edit_a_copy)} acts_once=true {onclick} /> }
}
