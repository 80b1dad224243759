//! The address bar and its history.

use gloo_events::EventListener;
use gloo_utils::{history, window};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::codec::checksum;
use crate::route::Route;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The address that a fragment follows.
pub fn site() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// The whole address of `fragment` on this site.
pub fn link(route: &Route) -> String {
    format!("{}{route}", site())
}

/// What is noted in an entry of the history. It outlasts a reload.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Entry {
    /// How many entries in a row [`push`] has added, up to this one.
    pub depth: u32,
    /// It is that of a panel of the screen before it.
    pub is_panel: bool,
    /// The checksum of the fragment that it was pushed from. A whole one may be megabytes long.
    #[serde(default)]
    from: u32,
}

impl Entry {
    pub fn follows(self, fragment: &str) -> bool {
        self.depth > 0 && self.from == checksum(fragment.as_bytes())
    }
}

/// `None` for an entry that was made by a link or by typing, and has not been pushed on.
pub fn entry() -> Option<Entry> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

// Browsers limit how often the history may change. Past that limit only the address lags behind.
// Each write also takes the browser some milliseconds, so none is made that would change nothing.
pub fn push(fragment: &str, is_panel: bool) {
    let state = |entry: Entry| JsValue::from(serde_json::to_string(&entry).ok());
    let below = entry().unwrap_or_else(|| {
        history().replace_state(&state(Entry::default()), "").ok();
        Entry::default()
    });
    let entry =
        Entry { depth: below.depth + 1, is_panel, from: checksum(self::fragment().as_bytes()) };
    history().push_state_with_url(&state(entry), "", Some(fragment)).ok();
}

pub fn replace(fragment: &str) {
    if fragment != self::fragment() {
        let state = history().state().unwrap_or(JsValue::NULL);
        history().replace_state_with_url(&state, "", Some(fragment)).ok();
    }
}

pub fn open_in_new_tab(link: &str) {
    window().open_with_url_and_target_and_features(link, "_blank", "noopener").ok();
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
