//! A row of alternatives, one of them chosen.

use yew::prelude::*;

use super::{Button, Field};

#[derive(Clone, PartialEq)]
struct Choice<T> {
    label: AttrValue,
    value: T,
    is_chosen: bool,
}

/// Labelled alternatives, each with the value that choosing it gives.
#[derive(Clone, PartialEq)]
pub struct Choices<T> {
    label: &'static str,
    items: Vec<Choice<T>>,
}

impl<T> Choices<T> {
    pub fn new(label: &'static str) -> Self {
        Self { label, items: Vec::new() }
    }

    pub fn add(&mut self, label: impl Into<AttrValue>, value: T, is_chosen: bool) {
        self.items.push(Choice { label: label.into(), value, is_chosen });
    }

    pub fn chosen_label(&self) -> &str {
        self.items.iter().find(|item| item.is_chosen).map_or("", |item| &item.label)
    }
}

#[derive(PartialEq, Properties)]
pub struct ChoicesProps<T: PartialEq> {
    pub choices: Choices<T>,
    pub on_choose: Callback<T>,
    #[prop_or("choices")]
    pub class: &'static str,
}

/// One button for each choice.
#[component]
pub fn ChoiceButtons<T: Clone + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    html! {
        <div class={props.class} role="group" aria-label={props.choices.label}>
            for Choice { label, value, is_chosen } in props.choices.items.iter().cloned() {
                <Button
                    {label}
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
    html! {
        <Field label={props.choices.label}>
            <ChoiceButtons<T>
                choices={props.choices.clone()}
                on_choose={&props.on_choose}
                class={props.class}
            />
        </Field>
    }
}
