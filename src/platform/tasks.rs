//! Letting the page breathe in the middle of long work.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

/// Goes on in a new task, so that input and painting come first. A timer would be slowed in a hidden tab.
pub async fn yield_to_browser() {
    let Ok(channel) = MessageChannel::new() else { return };
    let delivered = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        JsFuture::from(delivered).await.ok();
    }
    channel.port1().close();
}
