//! A button for something that cannot be undone.

use yew::prelude::*;
use yew_hooks::use_effect_update_with_deps;

use super::{Button, ButtonRow};
use crate::engine::Direction;
use crate::platform::focus;
use crate::ui::context::{use_back, use_text};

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
    let is_asking = use_state(|| false);
    let setter = is_asking.setter();
    let ask = Callback::from(move |is_asking| setter.set(is_asking));
    let button = use_node_ref();
    // The button is absent while the question is on show, so this acts only on Cancel.
    use_effect_update_with_deps(
        |(button, _)| {
            focus::focus_on(button);
            || ()
        },
        (button.clone(), *is_asking),
    );

    let button =
        html! { <Button node_ref={button} label={*label} onclick={ask.reform(|_| true)} /> };
    html! {
        if *is_asking {
            <Question {question} {on_confirm} on_cancel={ask.reform(|()| false)} />
        } else if *is_in_row {
            { button }
        } else {
            <ButtonRow>{ button }</ButtonRow>
        }
    }
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    question: AttrValue,
    on_confirm: Callback<MouseEvent>,
    on_cancel: Callback<()>,
}

#[component]
fn Question(QuestionProps { question, on_confirm, on_cancel }: &QuestionProps) -> Html {
    let text = use_text();
    let cancel = use_node_ref();
    use_effect_with(cancel.clone(), focus::focus_on);
    use_back(on_cancel.clone());
    // The focus would otherwise go with what is removed.
    let on_remove = on_confirm.reform(|click| {
        focus::navigate(Direction::Down);
        click
    });
    html! {
        <div class="confirm" role="alertdialog" aria-label={question}>
            <p>{ question }</p>
            <ButtonRow>
                <Button class="danger" label={text.remove} onclick={on_remove} />
                <Button node_ref={cancel} label={text.cancel} onclick={on_cancel.reform(|_| ())} />
            </ButtonRow>
        </div>
    }
}
