//! The layout of a screen of labelled rows.

use yew::prelude::*;

use super::button::{Button, Icon};

/// A heading with the way back, over rows of controls.
pub fn sheet(heading: &'static str, back: Button, body: Html) -> Html {
    html! {
        <section class="sheet">
            <header data-row="">{ back.class("back").icon(Icon::Back) }<h1>{ heading }</h1></header>
            { body }
        </section>
    }
}

pub fn field(label: &'static str, control: Html) -> Html {
    html! { <div class="field" data-row=""><span aria-hidden="true">{ label }</span>{ control }</div> }
}

pub fn paragraph(class: &'static str, words: &str) -> Html {
    html! { <p {class}>{ words }</p> }
}
