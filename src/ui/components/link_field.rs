//! A link as the text of a field.

use std::rc::Rc;

use yew::prelude::*;

use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct LinkFieldProps {
    /// `None` shows nothing.
    pub link: Option<String>,
}

/// A link that the browser would not copy, for copying by hand.
#[component]
pub fn LinkField(LinkFieldProps { link }: &LinkFieldProps) -> Html {
    let text = use_text();
    html! {
        if let Some(value) = link.clone() {
            <input class="address" readonly=true {value} aria-label={text.link_to_copy} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct HiddenLinkProps {
    /// The attribute by which the stable markup names it.
    pub marker: &'static str,
    pub link: AttrValue,
    pub label: &'static str,
}

/// A link that a button shares, out of sight, for a screen reader or a script to read.
#[component]
pub fn HiddenLink(&HiddenLinkProps { marker, ref link, label }: &HiddenLinkProps) -> Html {
    let mut input = html! { <input class="unseen" readonly=true tabindex="-1" value={link.clone()} aria-label={label} /> };
    // `html!` takes no attribute whose name is a value.
    if let Html::VTag(tag) = &mut input {
        Rc::make_mut(tag).add_attribute(marker, "");
    }
    input
}
