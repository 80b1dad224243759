//! A score to aim for, under the board.

use yew::prelude::*;

use super::Meter;
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct NearGoalProps {
    pub score: u32,
    pub goal: u32,
}

#[component]
pub fn NearGoal(&NearGoalProps { score, goal }: &NearGoalProps) -> Html {
    let text = use_text();
    html! {
        <>
            <p class="tag near-goal">
                <span>{ text.next_goal }</span>{ " " }
                // The key makes each goal a new element, so that its animation plays.
                <b key={goal}>{ goal }</b>
            </p>
            <Meter share={f64::from(score) / f64::from(goal)} label={format!("{score}/{goal}")} />
        </>
    }
}
