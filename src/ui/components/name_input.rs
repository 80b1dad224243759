//! A name to type.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::engine::LONGEST_NAME;
use crate::platform::focus;

#[derive(PartialEq, Properties)]
pub struct NameInputProps {
    pub label: &'static str,
    pub value: AttrValue,
    pub on_change: Callback<String>,
}

/// Enter and Esc end the typing, which also puts a phone's keyboard away.
#[component]
pub fn NameInput(&NameInputProps { label, ref value, ref on_change }: &NameInputProps) -> Html {
    let oninput = on_change
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onkeydown = |event: KeyboardEvent| {
        if !event.is_composing() && matches!(event.key().as_str(), "Enter" | "Escape") {
            focus::focus_primary();
        }
    };
    html! {
        <input
            type="text"
            class="name-input"
            aria-label={label}
            placeholder={label}
            maxlength={LONGEST_NAME.to_string()}
            autocomplete="off"
            enterkeyhint="done"
            {value}
            {oninput}
            {onkeydown}
        />
    }
}
