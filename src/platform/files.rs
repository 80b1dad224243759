//! Files that the player picks or drops.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::File;
use js_sys::encode_uri_component;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlInputElement};
use yew::Callback;

/// The file that a file input's change event brings.
pub fn picked(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let file = input.files()?.get(0).map(File::from);
    // Otherwise picking the same file again would be no change.
    input.set_value("");
    file
}

/// Takes files dropped anywhere, which the browser would otherwise open in place of the game.
pub fn on_drop(dropped: Callback<File>) -> [EventListener; 2] {
    let window = gloo_utils::window();
    let options = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new_with_options(&window, "dragover", options, Event::prevent_default),
        EventListener::new_with_options(&window, "drop", options, move |event| {
            event.prevent_default();
            let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
            if let Some(file) = transfer.and_then(|transfer| transfer.files()?.get(0)) {
                dropped.emit(file.into());
            }
        }),
    ]
}

pub fn download(name: &str, text: &str) {
    download_address(
        name,
        &format!("data:application/octet-stream,{}", encode_uri_component(text)),
    );
}

pub fn download_address(name: &str, address: &str) {
    if let Ok(link) = gloo_utils::document().create_element("a") {
        link.set_attribute("download", name).ok();
        link.set_attribute("href", address).ok();
        link.unchecked_into::<web_sys::HtmlElement>().click();
    }
}
