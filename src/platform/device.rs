//! What kind of screen and languages the player has.

use gloo_events::EventListener;
use gloo_utils::window;
use web_sys::{EventTarget, MediaQueryList};
use yew::Callback;

use super::gamepad;

const PORTRAIT: &str = "(orientation: portrait)";
const TOUCH: &str = "(pointer: coarse)";

/// The kind of screen, and the gamepads.
#[derive(Clone, Copy, PartialEq)]
pub struct Device {
    pub is_portrait: bool,
    pub is_touch: bool,
    pub gamepads: usize,
}

impl Device {
    pub fn current() -> Self {
        let matches = |query| media(query).is_some_and(|media| media.matches());
        Self {
            is_portrait: matches(PORTRAIT),
            is_touch: matches(TOUCH),
            gamepads: gamepad::count(),
        }
    }
}

pub fn on_change(changed: Callback<Device>) -> Vec<EventListener> {
    let listen = |target: &EventTarget, kind| {
        let changed = changed.clone();
        EventListener::new(target, kind, move |_| changed.emit(Device::current()))
    };
    let screen =
        [PORTRAIT, TOUCH].into_iter().filter_map(media).map(|list| listen(&list, "change"));
    screen
        .chain(["gamepadconnected", "gamepaddisconnected"].map(|kind| listen(&window(), kind)))
        .collect()
}

pub fn on_turn(turned: Callback<()>) -> Option<EventListener> {
    Some(EventListener::new(&media(PORTRAIT)?.into(), "change", move |_| turned.emit(())))
}

pub fn prefers_reduced_motion() -> bool {
    media("(prefers-reduced-motion: reduce)").is_some_and(|media| media.matches())
}

/// Does nothing where the browser cannot, as on iPhones.
pub fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(milliseconds);
    }
}

pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}
