//! The panel in the middle of the overlay.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub heading: &'static str,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    html! {
        <section class="dialog" role="dialog" aria-label={props.heading}>
            <h2>{ props.heading }</h2>
            { props.children.clone() }
        </section>
    }
}
