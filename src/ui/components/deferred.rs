//! What shows while the app starts.

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::platform::task;

/// The same markup as index.html shows until the wasm has loaded.
#[component]
pub fn Splash() -> Html {
    html! { <main class="splash"><h1>{ "Tricade" }</h1></main> }
}

/// Shows the splash, and renders its children in a later task.
///
/// A browser compiles each wasm function on its first call. Doing that for the contexts and the
/// first screen in one task would block a slow phone for a third of a second.
#[component]
pub fn Deferred(props: &ChildrenProps) -> Html {
    let is_ready = use_state(|| false);
    let setter = is_ready.setter();
    use_effect_with((), move |()| task::post(move || setter.set(true)));
    html! {
        if *is_ready {
            { props.children.clone() }
        } else {
            <Splash />
        }
    }
}
