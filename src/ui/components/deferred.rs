//! Splits a first render into several tasks.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::platform::task;

/// Renders its children in a later task.
///
/// A browser compiles each wasm function on its first call, so a screen's first render is slow. The
/// contexts, the title and the game behind it in one task would block a phone for a third of a second.
#[component]
pub fn Deferred(props: &ChildrenProps) -> Html {
    let is_ready = use_state(|| false);
    let setter = is_ready.setter();
    use_effect_with((), move |()| task::post(move || setter.set(true)));
    html! {
        if *is_ready {
            { props.children.clone() }
        }
    }
}
