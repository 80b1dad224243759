//! Key presses that are not the browser's own shortcuts.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};
use yew::Callback;

use crate::input::{KeyEvent, Stroke};

/// `on_key` returns whether it took the key, which the browser then does not get.
pub fn listen(on_key: Callback<KeyEvent, bool>) -> [EventListener; 2] {
    ["keydown", "keyup"].map(|kind| {
        let on_key = on_key.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if read(event).is_some_and(|key| on_key.emit(key)) {
                event.prevent_default();
            }
        })
    })
}

/// Sees each new press first. If `on_key` takes it, no other listener gets it.
pub fn intercept(on_key: Callback<KeyEvent, bool>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        if read(event).is_some_and(|key| key.stroke == Stroke::Down && on_key.emit(key)) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}

/// Ctrl or Command with a key. `on_shortcut` gets it in lower case, with whether Shift is down, and
/// returns whether it took it.
pub fn on_shortcut(on_shortcut: Callback<(String, bool), bool>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && (event.ctrl_key() || event.meta_key())
            && !is_typing(event)
            && on_shortcut.emit((event.key().to_ascii_lowercase(), event.shift_key()))
        {
            event.prevent_default();
        }
    })
}

/// A text field has every key but the two arrows that leave it.
fn is_typing(event: &KeyboardEvent) -> bool {
    let field = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
    let leaves = matches!(event.key().as_str(), "ArrowUp" | "ArrowDown") && !event.is_composing();
    field.is_some_and(|field| field.type_() == "text" && !field.read_only()) && !leaves
}

fn read(event: &Event) -> Option<KeyEvent> {
    let event: &KeyboardEvent = event.dyn_ref()?;
    // A release always counts, or a modifier pressed meanwhile would leave the key held.
    let stroke = if event.type_() == "keyup" {
        Stroke::Up
    } else if event.ctrl_key() || event.meta_key() || event.alt_key() || is_typing(event) {
        return None;
    } else if event.repeat() {
        Stroke::Repeat
    } else {
        Stroke::Down
    };
    Some(KeyEvent { code: event.code(), key: event.key(), stroke })
}
