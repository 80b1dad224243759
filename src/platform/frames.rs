//! A callback on every animation frame.

use std::rc::{Rc, Weak};

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

/// Dropping it stops the frames.
pub struct Frames(#[expect(dead_code, reason = "held to be dropped")] Rc<dyn Fn(f64)>);

impl Frames {
    /// `draw` is given the frame's time, on the clock of [`super::clock::now`].
    pub fn new(draw: impl Fn(f64) + 'static) -> Self {
        let draw: Rc<dyn Fn(f64)> = Rc::new(draw);
        request(Rc::downgrade(&draw));
        Self(draw)
    }
}

// The last request is not cancelled: it finds nothing to draw. gloo-render would cancel it by a
// 32-bit id, and Playwright's fake clock gives larger ones.
fn request(draw: Weak<dyn Fn(f64)>) {
    let frame = Closure::once_into_js(move |time: f64| {
        if let Some(live) = draw.upgrade() {
            live(time);
            request(draw);
        }
    });
    gloo_utils::window().request_animation_frame(frame.unchecked_ref()).ok();
}
