//! A panel that takes the place of its screen, and that the browser's Back closes.

use yew::prelude::*;

use crate::ui::context::use_navigator;

/// Returns what the open panel shows, and the callback that opens one or, with `None`, closes it.
#[hook]
pub fn use_panel<T: Clone + 'static>() -> (Option<T>, Callback<Option<T>>) {
    let navigator = use_navigator();
    // The screen may end while its panel is open, as a title does when a round starts.
    use_effect_with(navigator.clone(), |navigator| {
        let navigator = navigator.clone();
        move || navigator.set_panel_open(false)
    });
    let panel = use_state(|| None);
    let set_panel = panel.setter();
    let show = Callback::from(move |panel: Option<T>| {
        navigator.set_panel_open(panel.is_some());
        set_panel.set(panel);
    });
    (Option::clone(&panel), show)
}
