//! What the page says of itself.

use gloo_utils::document_element;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn set_title(title: &str) {
    gloo_utils::document().set_title(title);
}

pub fn set_root_attribute(name: &str, value: &str) {
    document_element().set_attribute(name, value).ok();
}

pub fn set_root_style(name: &str, value: &str) {
    document_element().unchecked_into::<HtmlElement>().style().set_property(name, value).ok();
}
