//! Work put off to a task of its own.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::MessageChannel;

/// Runs `work` once the browser has had its turn. A timer would be slowed in a background tab.
pub fn post(work: impl FnOnce() + 'static) {
    let Ok(channel) = MessageChannel::new() else { return work() };
    channel.port1().set_onmessage(Some(Closure::once_into_js(work).unchecked_ref()));
    channel.port2().post_message(&0.into()).ok();
}
