//! The panel in the middle of the overlay.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub heading: AttrValue,
    /// In small print over the heading.
    #[prop_or_default]
    pub overline: Option<&'static str>,
    /// The class that gives the heading the colour of the winner that it names.
    #[prop_or_default]
    pub winner_class: Option<String>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    html! {
        <section class="dialog" role="dialog" aria-label={&props.heading} data-scrolls="">
            <hgroup>
                if let Some(overline) = props.overline {
                    <p>{ overline }</p>
                }
                <h2 class={props.winner_class.as_ref().map(|class| format!("winner {class}"))}>{ &props.heading }</h2>
            </hgroup>
            { props.children.clone() }
        </section>
    }
}
