//! Key presses that are not the browser's own shortcuts.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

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
        EventListener::new_with_options(
            &window(),
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                if read(event, stroke).is_some_and(|key| handle(&key)) {
                    event.prevent_default();
                }
            },
        )
    })
}

/// Takes each key press before any other listener sees it.
pub fn intercept(handle: impl Fn(&Key) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        if let Some(key) = read(event, Stroke::Down).filter(|key| key.stroke == Stroke::Down) {
            event.prevent_default();
            event.stop_propagation();
            handle(&key);
        }
    })
}

fn read(event: &Event, stroke: Stroke) -> Option<Key> {
    let event: &KeyboardEvent = event.dyn_ref()?;
    // A release always counts, or a modifier pressed meanwhile would leave the key held.
    if stroke == Stroke::Down && (event.ctrl_key() || event.meta_key() || event.alt_key()) {
        return None;
    }
    let stroke = if event.repeat() { Stroke::Repeat } else { stroke };
    Some(Key { code: event.code(), name: event.key(), stroke })
}
