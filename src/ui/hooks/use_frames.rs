//! A callback on every animation frame.

use yew::prelude::*;

use crate::platform::frames::Frames;

/// Calls `on_frame` with each frame's time, for as long as frames are wanted. It keeps the `on_frame` of the
/// render in which they began.
#[hook]
pub fn use_frames<F: Fn(f64) + 'static>(are_wanted: bool, on_frame: F) {
    use_effect_with(are_wanted, |&are_wanted| {
        let frames = are_wanted.then(|| Frames::new(on_frame));
        move || drop(frames)
    });
}
