//! The score and the best score.

use yew::prelude::*;

use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct ScoreProps {
    pub score: u32,
    /// The score as it is shown, which in a match has both sides' points.
    pub score_text: AttrValue,
    pub best: u32,
}

#[component]
pub fn Score(props: &ScoreProps) -> Html {
    let text = use_text();
    html! {
        <>
            <p class="score" data-score={props.score.to_string()}>
                <Figure label={text.score} value={&props.score_text} />
            </p>
            <p class="best" data-best={props.best.to_string()}>
                <Figure label={text.best} value={props.best.to_string()} />
            </p>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub label: &'static str,
    pub value: AttrValue,
}

/// A number after its label.
#[component]
pub fn Figure(props: &FigureProps) -> Html {
    html! { <><span>{ props.label }</span>{ " " }<b>{ &props.value }</b></> }
}
