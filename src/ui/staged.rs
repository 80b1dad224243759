//! Splits start-up into short tasks. A browser compiles each wasm function on its first call, and
//! doing that for the whole first screen at once blocks a slow phone for a third of a second.

use yew::prelude::*;

use super::hooks::use_prompt_effect;
use crate::platform::task;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

/// Shows the splash of index.html for one more task, and then its children.
#[component]
pub fn Staged(Props { children }: &Props) -> Html {
    let ready = use_state(|| false);
    let setter = ready.setter();
    use_prompt_effect((), |()| task::post(move || setter.set(true)));
    if *ready {
        children.clone()
    } else {
        html! { <main class="splash"><h1>{ "Tricade" }</h1></main> }
    }
}
