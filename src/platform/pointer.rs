//! The mouse and fingers, anywhere in the window.

use glam::DVec2;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};
use yew::Callback;

use crate::engine::Rect;
use crate::input::{PointerPhase, PointerSample};

pub fn listen(on_sample: Callback<PointerSample>) -> [EventListener; 4] {
    let phases = [
        ("pointerdown", PointerPhase::Down),
        ("pointermove", PointerPhase::Move),
        ("pointerup", PointerPhase::Up),
        ("pointercancel", PointerPhase::Cancel),
    ];
    phases.map(|(kind, phase)| {
        let on_sample = on_sample.clone();
        EventListener::new(&window(), kind, move |event| {
            on_sample.emit(read(event.unchecked_ref(), phase));
        })
    })
}

/// `on_menu` returns whether the browser's menu is to stay shut.
pub fn on_context_menu(on_menu: Callback<(), bool>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "contextmenu", options, move |event| {
        if on_menu.emit(()) {
            event.prevent_default();
        }
    })
}

pub fn on_press(pressed: Callback<()>) -> EventListener {
    EventListener::new(&window(), "pointerdown", move |_| pressed.emit(()))
}

/// Where an element is in the window, in pixels.
pub fn bounds(element: &Element) -> Rect {
    let bounds = element.get_bounding_client_rect();
    Rect {
        min: DVec2::new(bounds.left(), bounds.top()),
        max: DVec2::new(bounds.right(), bounds.bottom()),
    }
}

/// The `data-x` and `data-y` of what is under a pointer. The event's target would not do, as that of
/// a finger stays where it landed.
pub fn cell_under(event: &PointerEvent) -> Option<(usize, usize)> {
    let cell = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    let coordinate = |name| cell.get_attribute(name)?.parse().ok();
    coordinate("data-x").zip(coordinate("data-y"))
}

fn read(event: &PointerEvent, phase: PointerPhase) -> PointerSample {
    let is_down = phase == PointerPhase::Down;
    // The pad and the seek bar follow their own pointer.
    let is_ignored = is_down && (event.button() != 0 || is_within(event, "[data-own-pointer]"));
    PointerSample {
        id: event.pointer_id(),
        is_mouse: event.pointer_type() == "mouse",
        phase: if is_ignored { PointerPhase::Move } else { phase },
        // The second half of a double press on a button has been prevented.
        is_for_the_page: is_down && (is_within(event, "button") || event.default_prevented()),
        at: DVec2::new(event.client_x().into(), event.client_y().into()),
        time: event.time_stamp(),
    }
}

fn is_within(event: &PointerEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
