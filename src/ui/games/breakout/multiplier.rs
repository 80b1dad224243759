//! The multiplier, in the empty part of the court.

use yew::prelude::*;

/// It grows and reddens no further.
const HOTTEST: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct MultiplierProps {
    pub value: u32,
}

#[component]
pub fn Multiplier(&MultiplierProps { value }: &MultiplierProps) -> Html {
    html! {
        <p class="multiplier" aria-hidden="true" style={format!("--heat:{}", value.min(HOTTEST))}>
            if value > 1 {
                { format!("×{value}") }
            }
        </p>
    }
}
