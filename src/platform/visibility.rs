//! Whether the player is still with the page.

use gloo_events::EventListener;
use gloo_utils::{document, window};
use yew::Callback;

/// Fires when the tab is hidden or closed, or the window loses focus.
pub fn on_leave(left: Callback<()>) -> [EventListener; 3] {
    let on_window = |kind| {
        let left = left.clone();
        EventListener::new(&window(), kind, move |_| left.emit(()))
    };
    [
        on_window("blur"),
        on_window("pagehide"),
        EventListener::new(&document(), "visibilitychange", move |_| {
            if is_hidden() {
                left.emit(());
            }
        }),
    ]
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Tells whether the page is out of sight, and does so before it is unloaded too.
pub fn on_hide_or_show(is_gone: Callback<bool>) -> [EventListener; 3] {
    let (on_unload, on_other) = (is_gone.reform(|()| true), is_gone.reform(|()| is_hidden()));
    [
        on_change(on_other.clone()),
        EventListener::new(&window(), "pageshow", move |_| on_other.emit(())),
        EventListener::new(&window(), "pagehide", move |_| on_unload.emit(())),
    ]
}

pub fn on_change(changed: Callback<()>) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| changed.emit(()))
}
