//! The multiplier, in the empty part of the court.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MultiplierProps {
    pub value: u32,
}

#[component]
pub fn Multiplier(&MultiplierProps { value }: &MultiplierProps) -> Html {
    html! {
        <p class="multiplier" aria-hidden="true" style={format!("--heat:{value}")}>
            if value > 1 {
                { format!("×{value}") }
            }
        </p>
    }
}
