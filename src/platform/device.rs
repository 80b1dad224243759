//! What kind of screen and languages the player has, and what the page says of itself.

use gloo_events::EventListener;
use gloo_utils::{document_element, window};
use web_sys::MediaQueryList;

const PORTRAIT: &str = "(orientation: portrait)";
const TOUCH: &str = "(pointer: coarse)";

pub fn is_portrait() -> bool {
    media(PORTRAIT).is_some_and(|media| media.matches())
}

pub fn is_touch() -> bool {
    media(TOUCH).is_some_and(|media| media.matches())
}

pub fn on_change(changed: impl Fn() + Clone + 'static) -> [Option<EventListener>; 2] {
    [PORTRAIT, TOUCH].map(|query| {
        let changed = changed.clone();
        media(query).map(|media| EventListener::new(&media, "change", move |_| changed()))
    })
}

pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn set_root_attribute(name: &str, value: &str) {
    document_element().set_attribute(name, value).ok();
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}
