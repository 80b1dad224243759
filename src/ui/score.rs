//! The score and the best score.

use yew::prelude::*;

use super::shell::use_shell;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub score: u32,
    /// The score as it is shown.
    pub tally: AttrValue,
    pub best: u32,
}

#[component]
pub fn Score(&Props { score, ref tally, best }: &Props) -> Html {
    let text = use_shell().text();
    html! {
        <>
            <p class="score" data-score={score.to_string()}>{ figure(text.score, tally.to_string()) }</p>
            <p class="best" data-best={best.to_string()}>{ figure(text.best, best.to_string()) }</p>
        </>
    }
}

/// A number after its label.
pub fn figure(label: &'static str, value: String) -> Html {
    html! { <><span>{ label }</span>{ " " }<b>{ value }</b></> }
}
