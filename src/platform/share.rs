//! Handing a link or a file to someone.

use gloo_file::File;
use gloo_utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

/// Offers the system's share sheet. Returns whether it opened, whatever the player then chose.
pub async fn open_sheet(caption: &str, link: &str) -> bool {
    if !navigator_has("share") {
        return false;
    }
    let data = ShareData::new();
    data.set_text(caption);
    data.set_url(link);
    share(&data).await
}

pub fn can_share_file(file: &File) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(&data_of(file))
}

/// As [`open_sheet`], for a file that [`can_share_file`] allows.
pub async fn share_file(file: &File) -> bool {
    share(&data_of(file)).await
}

fn data_of(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    data
}

async fn share(data: &ShareData) -> bool {
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Ok(_) => true,
        Err(error) => error.unchecked_ref::<js_sys::Error>().name() == "AbortError",
    }
}

/// Returns whether the text is now on the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

fn navigator_has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}
