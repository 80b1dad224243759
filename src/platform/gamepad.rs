//! Gamepads. They have no events for buttons, so they are polled while one is connected.

use std::cell::RefCell;
use std::rc::Rc;

use glam::DVec2;
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};
use yew::Callback;

use crate::input::{PadEvent, PadState, PadTracker};

const POLL_PERIOD: u32 = 10;

/// Reports presses and releases until the listeners are dropped.
pub fn listen(on_control: Callback<PadEvent>) -> [EventListener; 2] {
    let interval = Rc::new(RefCell::new(start_polling(on_control.clone())));
    ["gamepadconnected", "gamepaddisconnected"].map(|kind| {
        let on_control = on_control.clone();
        let interval = interval.clone();
        EventListener::new(&window(), kind, move |_| {
            interval.replace(start_polling(on_control.clone()));
        })
    })
}

/// How many are connected.
pub fn count() -> usize {
    read_pads().len()
}

pub fn on_unplug(unplugged: Callback<()>) -> EventListener {
    EventListener::new(&window(), "gamepaddisconnected", move |_| unplugged.emit(()))
}

fn start_polling(on_control: Callback<PadEvent>) -> Option<Interval> {
    let pads = read_pads();
    if pads.is_empty() {
        return None;
    }
    // A browser reveals a pad at its first press. That press only wakes the pad, and does nothing.
    let mut tracker = PadTracker::default();
    tracker.update(&pads);
    Some(Interval::new(POLL_PERIOD, move || {
        for change in tracker.update(&read_pads()) {
            on_control.emit(change);
        }
    }))
}

fn read_pads() -> Vec<PadState> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(|slot| slot.is_object()).map(|pad| read(pad.unchecked_ref())).collect()
}

fn read(pad: &Gamepad) -> PadState {
    let buttons = pad.buttons();
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0);
    PadState {
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        buttons: buttons
            .iter()
            .map(|button| button.unchecked_ref::<GamepadButton>().pressed())
            .collect(),
        stick: DVec2::new(axis(0), axis(1)),
        hat: DVec2::new(axis(6), axis(7)),
    }
}
