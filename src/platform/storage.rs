//! `localStorage` as a [`KeyValueStore`].

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage};
use gloo_utils::window;
use yew::Callback;

use crate::storage::{KeyValueStore, StoreFull};

struct Local;

/// `None` where storage is blocked. Probes through web-sys, because gloo-storage would throw.
pub fn open() -> Option<Box<dyn KeyValueStore>> {
    let storage = window().local_storage().ok()??;
    storage.get_item("tricade").ok()?;
    Some(Box::new(Local))
}

pub fn on_change_in_other_tab(changed: Callback<()>) -> EventListener {
    EventListener::new(&window(), "storage", move |_| changed.emit(()))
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
