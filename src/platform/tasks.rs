//! Letting the page breathe in the middle of long work.

use std::ops::ControlFlow;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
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

/// Work that goes on in one task after another, until it is done or this is dropped.
pub struct Slices {
    _is_wanted: Rc<()>,
}

impl Slices {
    pub fn run(mut slice: impl FnMut() -> ControlFlow<()> + 'static) -> Self {
        let is_wanted = Rc::new(());
        let wanted = Rc::downgrade(&is_wanted);
        spawn_local(async move {
            yield_to_browser().await;
            while wanted.strong_count() > 0 && slice().is_continue() {
                yield_to_browser().await;
            }
        });
        Self { _is_wanted: is_wanted }
    }
}
