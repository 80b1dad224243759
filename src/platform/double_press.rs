//! Keeps the second half of a double tap or click from pressing what the first has brought up.

use std::cell::RefCell;
use std::rc::Rc;

use super::taps::target;
use glam::DVec2;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

/// A second press is half of a double one within this many milliseconds, and this many pixels.
const DOUBLE_PRESS_TIME: f64 = 400.0;

const FINGER_REACH: f64 = 30.0;

const MOUSE_REACH: f64 = 2.0;

struct Click {
    target: Element,
    at: DVec2,
    time: f64,
}

impl Click {
    fn of(event: &PointerEvent) -> Option<Self> {
        let at = DVec2::new(event.client_x().into(), event.client_y().into());
        Some(Self { target: target(event)?, at, time: event.time_stamp() })
    }

    /// Whether `event` is the second half of a double press, which this first half has dealt with.
    fn is_doubled_by(&self, event: &PointerEvent) -> bool {
        let reach = if is_mouse(event) { MOUSE_REACH } else { FINGER_REACH };
        let is_close = Self::of(event).is_some_and(|second| {
            second.time - self.time < DOUBLE_PRESS_TIME && second.at.distance(self.at) <= reach
        });
        (is_close || event.detail() > 1) && (!self.target.is_connected() || self.acts_once())
    }

    /// Such a button may still be on show: it stays, or the browser goes back a moment after the click.
    fn acts_once(&self) -> bool {
        matches!(self.target.closest("[data-once]"), Ok(Some(_)))
    }
}

/// When the first half of a double tap or click changes the screen, drops the second.
pub fn drop_second_clicks() -> [EventListener; 4] {
    let last = Rc::new(RefCell::new(None::<Click>));
    let (before_stroke, after_key, after_link) = (last.clone(), last.clone(), last.clone());
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    [
        EventListener::new_with_options(&window(), "click", options, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            // A click that is made by a key or by a script has a count of 0.
            if event.detail() == 0 {
                return;
            }
            if last.take().is_some_and(|first| first.is_doubled_by(event)) {
                event.prevent_default();
                event.stop_propagation();
            } else {
                last.replace(Click::of(event));
            }
        }),
        // The editor's grid paints on the press, and a court launches its ball, before any click.
        EventListener::new_with_options(&window(), "pointerdown", options, move |event| {
            let first = before_stroke.borrow();
            let Some(first) =
                first.as_ref().filter(|first| first.is_doubled_by(event.unchecked_ref()))
            else {
                return;
            };
            if target(event).and_then(|target| target.closest("[role=application]").ok()?).is_some()
            {
                event.stop_propagation();
            } else if first.acts_once() {
                event.prevent_default();
            }
        }),
        EventListener::new(&window(), "keydown", move |_| drop(after_key.take())),
        // This change of screen was not made by the click, unless that was on such a button.
        EventListener::new(&window(), "popstate", move |_| {
            after_link.borrow_mut().take_if(|click| !click.acts_once());
        }),
    ]
}

/// Safari's clicks do not say what made them.
fn is_mouse(event: &PointerEvent) -> bool {
    js_sys::Reflect::get(event, &"pointerType".into()).is_ok_and(|kind| kind == "mouse")
}
