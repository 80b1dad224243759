//! A row of alternatives, one of them chosen.

use yew::prelude::*;

use super::{Button, Field};

#[derive(Clone, PartialEq)]
struct Choice<T> {
    name: AttrValue,
    value: T,
    is_chosen: bool,
}

/// Labelled alternatives, each with the value that choosing it gives.
#[derive(Clone, PartialEq)]
pub struct Choices<T> {
    pub label: &'static str,
    items: Vec<Choice<T>>,
}

impl<T> Choices<T> {
    pub fn new(label: &'static str) -> Self {
        Self { label, items: Vec::new() }
    }

    pub fn add(&mut self, name: impl Into<AttrValue>, value: T, is_chosen: bool) {
        self.items.push(Choice { name: name.into(), value, is_chosen });
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ChoicesProps<T: PartialEq> {
    pub choices: Choices<T>,
    pub on_choose: Callback<T>,
    #[prop_or("choices")]
    pub class: &'static str,
}

/// One button for each choice.
#[component]
pub fn ChoiceButtons<T: Clone + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    let Choices { label, items } = props.choices.clone();
    html! {
        <div class={props.class} role="group" aria-label={label}>
            // The keys keep the focus in place when the row gains or loses its last choice.
            for (index, Choice { name, value, is_chosen }) in items.into_iter().enumerate() {
                <Button
                    key={index}
                    label={name}
                    chosen={is_chosen}
                    onclick={props.on_choose.reform(move |_| value.clone())}
                />
            }
        </div>
    }
}

/// The choices beside their label, as one row of a menu.
#[component]
pub fn ChoiceField<T: Clone + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    html! { <Field label={props.choices.label}><ChoiceButtons<T> ..props.clone() /></Field> }
}
