//! A number to count up or down.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::{Button, Field, IconKind};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    pub label: &'static str,
    pub value: usize,
    pub range: RangeInclusive<usize>,
    /// Shown in place of the number.
    #[prop_or_default]
    pub value_text: Option<&'static str>,
    pub on_change: Callback<usize>,
}

/// One row of a menu. At the end of the range a button does nothing, and so keeps the focus.
#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    let &StepperProps { label, value, ref range, value_text, ref on_change } = props;
    let text = use_text();
    let change_to = |value: usize| {
        let value = value.clamp(*range.start(), *range.end());
        on_change.reform(move |_| value)
    };
    html! {
        <Field {label}>
            <div class="stepper" role="group" aria-label={label}>
                <Button label={text.less} icon={IconKind::Minus} onclick={change_to(value.saturating_sub(1))} />
                <output>{ value_text.map_or(value.to_string(), String::from) }</output>
                <Button label={text.more} icon={IconKind::Plus} onclick={change_to(value + 1)} />
            </div>
        </Field>
    }
}
