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

// Browsers limit how often the history may change. Past that limit only the address lags behind.
pub fn push(fragment: &str) {
    history().push_state_with_url(&JsValue::NULL, "", Some(fragment)).ok();
}

pub fn replace(fragment: &str) {
    history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)).ok();
}

/// Fires for Back, Forward and edited addresses, but not for [`push`] or [`replace`].
pub fn on_change(changed: Callback<String>) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed.emit(fragment()))
}
