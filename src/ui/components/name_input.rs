//! A name to type.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::engine::LONGEST_NAME;
use crate::platform::focus;

#[derive(PartialEq, Properties)]
pub struct NameInputProps {
    pub label: &'static str,
    pub value: AttrValue,
    /// In characters.
    #[prop_or(LONGEST_NAME)]
    pub longest: usize,
    pub on_change: Callback<String>,
    #[prop_or_default]
    pub on_enter: Callback<()>,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

/// Enter and Esc end the typing, which also puts a phone's keyboard away.
#[component]
pub fn NameInput(props: &NameInputProps) -> Html {
    let oninput = props
        .on_change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let on_enter = props.on_enter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if !event.is_composing() && matches!(event.key().as_str(), "Enter" | "Escape") {
            focus::focus_primary();
            if event.key() == "Enter" {
                // It would go on to press the button that now has the focus.
                event.prevent_default();
                on_enter.emit(());
            }
        }
    };
    html! {
        <input
            ref={&props.node_ref}
            type="text"
            class="name-input"
            aria-label={props.label}
            placeholder={props.label}
            maxlength={props.longest.to_string()}
            autocomplete="off"
            enterkeyhint="done"
            value={&props.value}
            {oninput}
            {onkeydown}
        />
    }
}
