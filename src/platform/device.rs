//! What kind of screen and languages the player has.

use gloo_events::EventListener;
use gloo_utils::window;
use web_sys::MediaQueryList;
use yew::Callback;

const PORTRAIT: &str = "(orientation: portrait)";
const TOUCH: &str = "(pointer: coarse)";

/// The kind of screen, as media queries give it.
#[derive(Clone, Copy, PartialEq)]
pub struct Device {
    pub is_portrait: bool,
    pub is_touch: bool,
}

impl Device {
    pub fn current() -> Self {
        let matches = |query| media(query).is_some_and(|media| media.matches());
        Self { is_portrait: matches(PORTRAIT), is_touch: matches(TOUCH) }
    }
}

pub fn on_change(changed: Callback<Device>) -> [Option<EventListener>; 2] {
    [PORTRAIT, TOUCH].map(|query| {
        let changed = changed.clone();
        Some(EventListener::new(&media(query)?.into(), "change", move |_| {
            changed.emit(Device::current())
        }))
    })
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
