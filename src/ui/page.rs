//! The frame of a screen that has no game on it.

use yew::prelude::*;

use super::button::{Button, Icon};
use super::shell::Shell;
use crate::route::Route;

/// A heading with the way back, over rows of controls.
pub fn sheet(heading: &'static str, back: Button, body: Html) -> Html {
    html! {
        <section class="sheet">
            <header data-row="">{ back.class("back").icon(Icon::Back) }<h1>{ heading }</h1></header>
            { body }
        </section>
    }
}

pub fn page(shell: &Shell, heading: &'static str, back: &Route, body: Html) -> Html {
    let back = Button::new(shell.text().back, shell.link_to(back.clone())).primary();
    html! { <main class="page">{ sheet(heading, back, body) }</main> }
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub back: Route,
}
