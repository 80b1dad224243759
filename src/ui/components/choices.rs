//! A row of alternatives, one of them chosen.

use yew::prelude::*;

use super::{Button, Field};

/// Labelled alternatives, each with the value that choosing it gives.
#[derive(Clone, PartialEq)]
pub struct Choices<T> {
    pub label: &'static str,
    names: Vec<AttrValue>,
    values: Vec<T>,
    chosen: Option<usize>,
}

impl<T: Clone + 'static> Choices<T> {
    pub fn new(label: &'static str) -> Self {
        Self { label, names: Vec::new(), values: Vec::new(), chosen: None }
    }

    pub fn add(&mut self, name: impl Into<AttrValue>, value: T, is_chosen: bool) {
        if is_chosen {
            self.chosen = Some(self.values.len());
        }
        self.names.push(name.into());
        self.values.push(value);
    }

    /// The props of a row that gives `on_choose` the value of the choice that is made.
    pub fn props(self, on_choose: &Callback<T>) -> ChoicesProps {
        let Self { label, names, values, chosen } = self;
        let on_choose = on_choose.reform(move |index: usize| values[index].clone());
        ChoicesProps { label, names, chosen, on_choose, class: "choices" }
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ChoicesProps {
    label: &'static str,
    names: Vec<AttrValue>,
    chosen: Option<usize>,
    on_choose: Callback<usize>,
    pub class: &'static str,
}

/// One button for each choice.
#[component]
pub fn ChoiceButtons(props: &ChoicesProps) -> Html {
    html! {
        <div class={props.class} role="group" aria-label={props.label}>
            for (index, label) in props.names.iter().enumerate() {
                // The keys keep the focus in place when the row gains or loses its last choice.
                <Button key={index} {label} chosen={props.chosen == Some(index)} onclick={props.on_choose.reform(move |_| index)} />
            }
        </div>
    }
}

/// The choices beside their label, as one row of a menu.
#[component]
pub fn ChoiceField(props: &ChoicesProps) -> Html {
    html! { <Field label={props.label}><ChoiceButtons ..props.clone() /></Field> }
}
