//! A button for something that cannot be undone.

use yew::prelude::*;

use super::{Button, ButtonRow};
use crate::platform::focus;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub label: &'static str,
    pub question: AttrValue,
    pub on_confirm: Callback<MouseEvent>,
    /// The button is one of a row, and so needs none of its own.
    #[prop_or_default]
    pub is_in_row: bool,
}

/// Asks `question` in place of the button, before it acts.
#[component]
pub fn Confirm(ConfirmProps { label, question, on_confirm, is_in_row }: &ConfirmProps) -> Html {
    let text = use_text();
    let is_asking = use_state(|| false);
    let ask = |asking: bool| {
        let setter = is_asking.setter();
        Callback::from(move |_| setter.set(asking))
    };
    let cancel = use_node_ref();
    use_effect_with((cancel.clone(), *is_asking), |(cancel, _)| focus::focus_on(cancel));
    html! {
        if *is_asking {
            <div class="confirm" role="alertdialog" aria-label={question}>
                <p>{ question }</p>
                <ButtonRow>
                    <Button class="danger" label={text.remove} onclick={on_confirm} />
                    <Button node_ref={cancel} label={text.cancel} onclick={ask(false)} />
                </ButtonRow>
            </div>
        } else if *is_in_row {
            <Button label={*label} onclick={ask(true)} />
        } else {
            <ButtonRow><Button label={*label} onclick={ask(true)} /></ButtonRow>
        }
    }
}
