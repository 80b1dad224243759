//! The score and the best score.

use yew::prelude::*;

use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct ScoreProps {
    pub score: u32,
    /// The score as it is shown, which in a match has both sides' points.
    pub score_text: AttrValue,
    pub best: u32,
    /// The best as it is shown, which in a round with a goal is a time. `None` shows no best.
    pub best_text: Option<AttrValue>,
}

#[component]
pub fn Score(props: &ScoreProps) -> Html {
    let text = use_text();
    html! {
        <>
            <p class="score" data-score={props.score.to_string()}>
                <Figure label={text.score} value={&props.score_text} />
            </p>
            if let Some(value) = &props.best_text {
                <p class="best" data-best={props.best.to_string()}>
                    <Figure label={text.best} {value} />
                </p>
            }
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

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::testing::Mounted;

    #[wasm_bindgen_test]
    async fn follows_the_score_and_the_best() {
        let mut page =
            Mounted::new(html! { <Score score={3} score_text="3" best={9} best_text="9" /> }).await;
        assert_eq!(
            [page.text("[data-score='3']"), page.text("[data-best='9']")],
            ["Score 3", "Best 9"]
        );
        page.update(html! { <Score score={10} score_text="10" best={10} best_text="10" /> }).await;
        assert_eq!(
            [page.text("[data-score='10']"), page.text("[data-best='10']")],
            ["Score 10", "Best 10"]
        );
    }

    #[wasm_bindgen_test]
    async fn a_match_shows_both_sides_and_keeps_the_bare_number() {
        let page =
            Mounted::new(html! { <Score score={3} score_text="3–5" best={7} best_text="7" /> })
                .await;
        assert_eq!(page.text("[data-score='3'] b"), "3–5");
    }
}
