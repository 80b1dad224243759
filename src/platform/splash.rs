//! The title that index.html shows until the app has drawn its first screen.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Removes it. If its Start button has been pressed, presses that of the app's title.
pub fn take_over() {
    let find = |selector| document().query_selector(selector).ok().flatten();
    // After a crash it holds the message, and is all that the page has.
    let Some(splash) = find("[data-splash]:not([data-failure=crash])") else { return };
    splash.remove();
    if splash.has_attribute("data-pressed")
        && let Some(start) = find("[data-phase=title] [data-primary]")
    {
        start.unchecked_into::<HtmlElement>().click();
    }
}
