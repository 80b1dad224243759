//! Whether the player is still with the page.

use gloo_events::EventListener;
use gloo_utils::{document, window};

/// Fires when the tab is hidden or closed, or the window loses focus.
pub fn on_leave(left: impl Fn() + Clone + 'static) -> [EventListener; 3] {
    let on_window = |kind| {
        let left = left.clone();
        EventListener::new(&window(), kind, move |_| left())
    };
    [
        on_window("blur"),
        on_window("pagehide"),
        EventListener::new(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                left();
            }
        }),
    ]
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| changed())
}
