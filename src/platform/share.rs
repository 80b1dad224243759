//! Handing a link to someone.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

/// Offers the system's share sheet, or else copies and tells `copied` whether that worked.
/// A copy is the link alone unless there is a `caption`.
pub fn share(caption: String, link: String, copied: Box<dyn FnOnce(bool)>) {
    spawn_local(async move {
        let navigator = gloo_utils::window().navigator();
        let has = |name: &str| {
            Reflect::get(&navigator, &name.into()).is_ok_and(|value| value.is_truthy())
        };
        if has("share") {
            let data = ShareData::new();
            data.set_text(&caption);
            data.set_url(&link);
            match JsFuture::from(navigator.share_with_data(&data)).await {
                Err(error) if error.unchecked_ref::<js_sys::Error>().name() != "AbortError" => {}
                _ => return,
            }
        }
        let text = format!("{caption} {link}");
        copied(
            has("clipboard")
                && JsFuture::from(navigator.clipboard().write_text(text.trim_start()))
                    .await
                    .is_ok(),
        );
    });
}
