//! A row of alternatives, one of them chosen.

use yew::prelude::*;

use super::{Button, Field};
use crate::ui::context::use_text;

/// Each value with its name, for the `choices` prop.
pub fn named<T: Clone, Name: Into<AttrValue>>(
    values: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> Name,
) -> Vec<(T, AttrValue)> {
    values.into_iter().map(|value| (value.clone(), name(value).into())).collect()
}

#[derive(Clone, PartialEq, Properties)]
pub struct ChoicesProps<T: PartialEq> {
    pub label: &'static str,
    pub choices: Vec<(T, AttrValue)>,
    /// Small print under each choice's label, if any has it.
    #[prop_or_default]
    pub details: Vec<AttrValue>,
    pub chosen: T,
    pub on_choose: Callback<T>,
    #[prop_or("choices")]
    pub class: &'static str,
}

/// One button for each choice.
#[component]
pub fn Choices<T: Clone + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    html! {
        <div class={props.class} role="group" aria-label={props.label}>
            // The keys keep the focus in place when the row gains or loses its last choice.
            for (index, (value, label)) in props.choices.iter().cloned().enumerate() {
                <Button
                    key={index}
                    {label}
                    detail={props.details.get(index).cloned()}
                    chosen={value == props.chosen}
                    onclick={props.on_choose.reform(move |_| value.clone())}
                />
            }
        </div>
    }
}

/// The choices beside their label, as one row of a menu.
#[component]
pub fn ChoiceField<T: Clone + PartialEq + 'static>(props: &ChoicesProps<T>) -> Html {
    html! { <Field label={props.label}><Choices<T> ..props.clone() /></Field> }
}

#[derive(PartialEq, Properties)]
pub struct OnOffFieldProps {
    pub label: &'static str,
    pub is_on: bool,
    pub on_choose: Callback<bool>,
}

#[component]
pub fn OnOffField(&OnOffFieldProps { label, is_on, ref on_choose }: &OnOffFieldProps) -> Html {
    let text = use_text();
    let choices = named([false, true], |is_on| if is_on { text.on } else { text.off });
    html! { <ChoiceField<bool> {label} {choices} chosen={is_on} {on_choose} /> }
}
