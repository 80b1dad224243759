//! What a level asks for, under its board.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BriefingProps {
    pub heading: AttrValue,
    pub small_print: AttrValue,
}

#[component]
pub fn Briefing(props: &BriefingProps) -> Html {
    html! { <p class="briefing"><b>{ &props.heading }</b><span>{ &props.small_print }</span></p> }
}
