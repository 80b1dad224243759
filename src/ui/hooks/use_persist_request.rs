//! Asking the browser to keep the saved data for good.

use std::cell::Cell;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::{clock, storage};
use crate::ui::context::use_save_data;

/// An answer within this many milliseconds is the browser's own, and not the player's to a prompt.
const SILENT_ANSWER: f64 = 500.0;

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// Asks at the first result of a visit, once there is a record to keep.
///
/// Chromium and Safari decide silently, and may agree only once the site has been used for a while.
/// Firefox prompts the player, who is then not asked again.
#[hook]
pub fn use_persist_request(is_at_result: bool) {
    let save_data = use_save_data();
    let is_due = is_at_result
        && !save_data.progress().records().is_empty()
        && !save_data.profile().has_prompted_to_persist;
    use_effect_with(is_due, move |&is_due| {
        if !is_due || HAS_ASKED.replace(true) {
            return;
        }
        let note = move |has_prompted| {
            save_data.update(|data| {
                data.update_profile(|profile| profile.has_prompted_to_persist = has_prompted)
            });
        };
        spawn_local(async move {
            // Noted first, since a prompt may never be answered.
            note(true);
            let asked_at = clock::now();
            storage::ask_to_persist().await;
            note(clock::now() - asked_at > SILENT_ANSWER);
        });
    });
}
