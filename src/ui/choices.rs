//! A row of alternatives, one of them chosen.

use yew::prelude::*;

use super::button::Button;
use super::sheet::field;

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub label: AttrValue,
    pub value: T,
    pub chosen: bool,
}

#[derive(Clone, PartialEq)]
pub struct Choices<T> {
    pub label: &'static str,
    pub items: Vec<Choice<T>>,
}

impl<T> Choices<T> {
    /// One choice for each of `all`, whose label and value `describe` gives.
    pub fn new<K: Copy + PartialEq, L: Into<AttrValue>>(
        label: &'static str,
        all: &[K],
        chosen: K,
        describe: impl Fn(K) -> (L, T),
    ) -> Self {
        let choice = |&key: &K| {
            let (label, value) = describe(key);
            Choice { label: label.into(), value, chosen: key == chosen }
        };
        Self { label, items: all.iter().map(choice).collect() }
    }

    pub fn chosen_label(&self) -> &str {
        self.items.iter().find(|item| item.chosen).map_or("", |item| &item.label)
    }
}

impl<T: Clone + 'static> Choices<T> {
    pub fn view(&self, class: &'static str, choose: &Callback<T>) -> Html {
        let button = |item: &Choice<T>| {
            let value = item.value.clone();
            Button::new(item.label.clone(), choose.reform(move |_| value.clone()))
                .chosen(item.chosen)
        };
        group(class, self.label, self.items.iter().map(button).collect())
    }

    /// The choices beside their label, as one row of a menu.
    pub fn field(&self, choose: &Callback<T>) -> Html {
        field(self.label, self.view("choices", choose))
    }
}

pub fn group(class: &'static str, label: &'static str, buttons: Vec<Button>) -> Html {
    html! { <div {class} role="group" aria-label={label}>{ for buttons }</div> }
}
