//! The mouse and fingers, anywhere in the window.

use glam::DVec2;
use gloo_events::EventListener;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};
use yew::Callback;

use crate::engine::Rect;
use crate::input::{PointerSample, PointerStage};

pub fn listen(on_sample: Callback<PointerSample>) -> [EventListener; 4] {
    let stages = [
        ("pointerdown", PointerStage::Down),
        ("pointermove", PointerStage::Move),
        ("pointerup", PointerStage::Up),
        ("pointercancel", PointerStage::Cancel),
    ];
    stages.map(|(kind, stage)| {
        let on_sample = on_sample.clone();
        EventListener::new(&window(), kind, move |event| {
            on_sample.emit(read(event.unchecked_ref(), stage));
        })
    })
}

/// Where the first element that matches is in the window, in pixels.
pub fn bounds_of(selector: &str) -> Option<Rect> {
    let bounds = document().query_selector(selector).ok()??.get_bounding_client_rect();
    Some(Rect {
        min: DVec2::new(bounds.left(), bounds.top()),
        max: DVec2::new(bounds.right(), bounds.bottom()),
    })
}

fn read(event: &PointerEvent, stage: PointerStage) -> PointerSample {
    let is_for_the_page =
        stage == PointerStage::Down && (event.button() != 0 || is_on_control(event));
    PointerSample {
        id: event.pointer_id(),
        is_mouse: event.pointer_type() == "mouse",
        stage: if is_for_the_page { PointerStage::Move } else { stage },
        at: DVec2::new(event.client_x().into(), event.client_y().into()),
    }
}

fn is_on_control(event: &PointerEvent) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest("button, input"), Ok(Some(_))))
}
