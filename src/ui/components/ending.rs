//! The end of a mode that has one.

use yew::prelude::*;

use super::Figure;

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    pub last_words: &'static str,
    /// Labels and values.
    pub totals: Vec<(&'static str, String)>,
    /// The picture.
    pub children: Html,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    html! {
        <section class="ending">
            { props.children.clone() }
            <p class="last-words">{ props.last_words }</p>
            <div class="totals">
                for (label, value) in props.totals.clone() {
                    <p><Figure {label} {value} /></p>
                }
            </div>
        </section>
    }
}
