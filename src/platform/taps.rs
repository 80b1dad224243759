//! Makes each tap press the button that it was meant for.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, TouchEvent};

/// Browsers send no click for a tap while another finger is down, so this sends it.
pub fn click_beside_other_fingers() -> EventListener {
    let had_several = Cell::new(false);
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "touchend", options, move |event| {
        let event: &TouchEvent = event.unchecked_ref();
        let others_stay = event.touches().length() > 0;
        if (had_several.replace(others_stay) || others_stay)
            && let Some(button) = tapped_button(event)
        {
            event.prevent_default();
            button.click();
        }
    })
}

/// Chromium takes a quick stroke for a fling even where nothing scrolls, and spends the next tap on
/// stopping it. An element that is played or drawn on by strokes has `data-strokes`.
pub fn prevent_flings() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "touchmove", options, |event| {
        let stroked = target(event).and_then(|target| target.closest("[data-strokes]").ok()?);
        if stroked.is_some() && event.cancelable() {
            event.prevent_default();
        }
    })
}

/// The button that a finger both landed on and left from. The arrows of the pad need no click.
fn tapped_button(event: &TouchEvent) -> Option<HtmlElement> {
    let button = target(event)?.closest("button:not([data-own-pointer] *)").ok()??;
    let touch = event.changed_touches().get(0)?;
    let below = document().element_from_point(touch.client_x() as f32, touch.client_y() as f32)?;
    button.contains(Some(&below)).then(|| button.unchecked_into())
}

pub(super) fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}
