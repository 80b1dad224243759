//! Keeping the screen awake. A gamepad's presses do not, and nor does watching.

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Locks;

    #[wasm_bindgen(method)]
    fn request(this: &Locks, kind: &str) -> Promise;

    type Sentinel;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Lasts until it is dropped, or until the tab is hidden.
pub struct WakeLock(Promise);

impl WakeLock {
    /// `None` where the browser has no such lock. One that has may still refuse it.
    pub fn request() -> Option<Self> {
        let locks = Reflect::get(&gloo_utils::window().navigator(), &"wakeLock".into());
        let answer =
            locks.ok().filter(JsValue::is_object)?.unchecked_into::<Locks>().request("screen");
        // Otherwise a refusal would be logged as an error.
        let awaited = JsFuture::from(answer.clone());
        spawn_local(async { drop(awaited.await) });
        Some(Self(answer))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let answer = JsFuture::from(self.0.clone());
        spawn_local(async {
            if let Ok(sentinel) = answer.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}
