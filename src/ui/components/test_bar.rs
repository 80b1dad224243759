//! The line under a level that is being tested in the editor.

use yew::prelude::*;

use super::Button;
use crate::round::Action;
use crate::ui::context::{use_dispatcher, use_text};

#[derive(PartialEq, Properties)]
pub struct TestBarProps {
    /// Otherwise a dialog is on show, which has the same button.
    pub is_live: bool,
}

#[component]
pub fn TestBar(props: &TestBarProps) -> Html {
    let text = use_text();
    let on_close = use_dispatcher().on(Action::Quit);
    html! {
        <p class="test-bar">
            <span>{ text.testing }</span>
            if props.is_live {
                <Button label={text.edit} shortcut="T" onclick={on_close} />
            }
        </p>
    }
}
