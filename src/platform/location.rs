//! The address bar and its history.

use gloo_events::EventListener;
use gloo_utils::{history, window};
use wasm_bindgen::JsValue;
use yew::Callback;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of `fragment` on this site.
pub fn link(fragment: &str) -> String {
    let location = window().location();
    [&location.origin().unwrap_or_default(), &location.pathname().unwrap_or_default(), fragment]
        .concat()
}

/// How many entries in a row [`push`] has added, up to the present one. `None` for an entry that was
/// made by a link or by typing, and has not been pushed on.
pub fn depth() -> Option<u32> {
    Some(history().state().ok()?.as_f64()? as u32)
}

// Browsers limit how often the history may change. Past that limit only the address lags behind.
// Each write also takes the browser some milliseconds, so none is made that would change nothing.
pub fn push(fragment: &str) {
    let depth = depth().unwrap_or_else(|| {
        history().replace_state(&0.into(), "").ok();
        0
    });
    history().push_state_with_url(&(depth + 1).into(), "", Some(fragment)).ok();
}

pub fn replace(fragment: &str) {
    if fragment != self::fragment() {
        let state = history().state().unwrap_or(JsValue::NULL);
        history().replace_state_with_url(&state, "", Some(fragment)).ok();
    }
}

pub fn back() {
    history().back().ok();
}

/// Fires, once or twice, for Back, Forward and edited addresses, but not for [`push`] or [`replace`].
pub fn on_change(changed: Callback<()>) -> [EventListener; 2] {
    ["popstate", "hashchange"].map(|kind| {
        let changed = changed.clone();
        EventListener::new(&window(), kind, move |_| changed.emit(()))
    })
}
