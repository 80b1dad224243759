//! The numbers before a start.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CountdownProps {
    pub count: u32,
}

/// The key makes each number a new element, so that its animation plays.
#[component]
pub fn Countdown(&CountdownProps { count }: &CountdownProps) -> Html {
    html! { <p class="countdown" key={count}>{ count }</p> }
}
