//! The layer over the board.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::engine::{LossCause, Outcome};
use crate::round::RaceVerdict;

/// One end of the window's long axis.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Start,
    End,
}

#[derive(PartialEq, Properties)]
pub struct InfoProps {
    #[prop_or_default]
    pub outcome: Option<Outcome>,
    #[prop_or_default]
    pub cause: Option<LossCause>,
    #[prop_or_default]
    pub race: Option<RaceVerdict>,
    #[prop_or_default]
    pub stars: Option<u32>,
    #[prop_or_default]
    pub celebrates: bool,
    /// Moves the content off the middle, so that it does not hide the place that matters.
    #[prop_or_default]
    pub side: Option<Side>,
    pub children: Html,
}

/// Covers the screen with the title, the countdown, the pause menu or the result.
#[component]
pub fn Info(props: &InfoProps) -> Html {
    html! {
        <div
            class={classes!("info", props.celebrates.then_some("celebrates"))}
            data-outcome={props.outcome.map(<&str>::from)}
            data-cause={props.cause.map(<&str>::from)}
            data-race={props.race.map(<&str>::from)}
            data-stars={props.stars.map(|stars| stars.to_string())}
            data-aside={props.side.map(<&str>::from)}
        >
            { props.children.clone() }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::ui::testing::Mounted;

    #[wasm_bindgen_test]
    async fn has_no_outcome_until_the_round_has_one() {
        let mut page = Mounted::new(html! { <Info>{ "3" }</Info> }).await;
        assert_eq!(page.text(".info:not([data-outcome], [data-aside])"), "3");
        for (outcome, name) in [(Outcome::Won, "won"), (Outcome::Lost, "lost")] {
            page.update(html! { <Info {outcome}>{ "Over" }</Info> }).await;
            assert_eq!(page.find(".info").get_attribute("data-outcome").unwrap(), name);
        }
    }

    #[wasm_bindgen_test]
    async fn stands_at_the_side_that_it_is_given() {
        let page = Mounted::new(html! { <Info side={Side::End}>{ "Over" }</Info> }).await;
        assert_eq!(page.count(".info[data-aside=end]"), 1);
    }
}
