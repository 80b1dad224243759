//! `localStorage` as a [`KeyValueStore`].

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageEvent;
use yew::Callback;

use crate::storage::{KeyValueStore, StoreFull};

struct Local;

/// `None` where storage is blocked. Probes through web-sys, because gloo-storage would throw.
pub fn open() -> Option<Box<dyn KeyValueStore>> {
    let storage = window().local_storage().ok()??;
    storage.get_item("tricade").ok()?;
    Some(Box::new(Local))
}

/// Gives the key that has changed, or `None` if storage has been cleared.
pub fn on_change_in_other_tab(changed: Callback<Option<String>>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        changed.emit(event.unchecked_ref::<StorageEvent>().key());
    })
}

/// Asks the browser not to erase the site's data by itself, and waits for the answer. It may refuse.
pub async fn ask_to_persist() {
    // There is no manager on a page that is served without HTTPS.
    let manager = window().navigator().storage();
    if !manager.is_undefined()
        && let Ok(answer) = manager.persist()
    {
        JsFuture::from(answer).await.ok();
    }
}

impl KeyValueStore for Local {
    fn get(&self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        LocalStorage::raw().set_item(key, value).or(Err(StoreFull))
    }

    fn remove(&self, key: &str) {
        LocalStorage::delete(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys =
            (0..LocalStorage::length()).filter_map(|index| LocalStorage::raw().key(index).ok()?);
        keys.filter(|key| key.starts_with(prefix)).collect()
    }
}
