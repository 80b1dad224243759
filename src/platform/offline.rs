//! The service worker, which keeps a copy of the site.

use wasm_bindgen::closure::Closure;

/// Only a release build registers it, so that nothing outlives `trunk serve`.
pub fn register_worker() {
    let workers = gloo_utils::window().navigator().service_worker();
    if !cfg!(debug_assertions) && !workers.is_undefined() {
        // Where workers are turned off the game still plays online.
        let ignore = Closure::new(|_| {});
        drop(workers.register("sw.js").catch(&ignore));
        ignore.forget();
    }
}
