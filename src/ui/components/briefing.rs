//! What a round asks for, under its board.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BriefingProps {
    /// A heading, and small print.
    pub lines: Option<(String, String)>,
    /// Why the round will not count.
    pub caveat: Option<AttrValue>,
}

#[component]
pub fn Briefing(props: &BriefingProps) -> Html {
    html! {
        <p class="briefing">
            if let Some((heading, small_print)) = &props.lines {
                <b>{ heading }</b>
                <span>{ small_print }</span>
            }
            if let Some(caveat) = &props.caveat {
                <span class="caveat">{ caveat }</span>
            }
        </p>
    }
}
