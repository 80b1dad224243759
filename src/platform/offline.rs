//! The service worker, which keeps a copy of the site.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ServiceWorkerContainer;

/// Only a release build registers it, so that nothing outlives `trunk serve`.
pub fn register_worker() {
    // In a sandboxed frame even reading the property throws.
    let workers = Reflect::get(&gloo_utils::window().navigator(), &"serviceWorker".into());
    if let Ok(workers) = workers
        && workers.is_object()
        && !cfg!(debug_assertions)
    {
        let registered = workers.unchecked_ref::<ServiceWorkerContainer>().register("sw.js");
        // Where workers are turned off the game still plays online.
        spawn_local(async {
            JsFuture::from(registered).await.ok();
        });
    }
}
