//! A link that the browser would not copy, for copying by hand.

use yew::prelude::*;

use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct LinkFieldProps {
    /// `None` shows nothing.
    pub link: Option<String>,
}

#[component]
pub fn LinkField(LinkFieldProps { link }: &LinkFieldProps) -> Html {
    let text = use_text();
    html! {
        if let Some(value) = link.clone() {
            <input class="address" readonly=true {value} aria-label={text.link_to_copy} />
        }
    }
}
