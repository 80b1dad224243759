//! Key presses that are not the browser's own shortcuts.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub struct Key {
    /// The position on the keyboard.
    pub code: String,
    /// What it types in the player's layout.
    pub name: String,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Down,
    Repeat,
    Up,
}

/// `handle` returns whether it took the key, which the browser then does not get.
pub fn listen(handle: impl Fn(&Key) -> bool + Clone + 'static) -> [EventListener; 2] {
    [("keydown", Stroke::Down), ("keyup", Stroke::Up)].map(|(kind, stroke)| {
        let handle = handle.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&gloo_utils::window(), kind, options, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            // A release always counts, or a modifier pressed meanwhile would leave the key held.
            if stroke == Stroke::Down && (event.ctrl_key() || event.meta_key() || event.alt_key()) {
                return;
            }
            let stroke = if event.repeat() { Stroke::Repeat } else { stroke };
            if handle(&Key { code: event.code(), name: event.key(), stroke }) {
                event.prevent_default();
            }
        })
    })
}
