//! Animation frames.

use yew::prelude::*;

use crate::platform::frames::Frames;

/// Sends the time of every frame, for as long as `is_running`.
#[hook]
pub fn use_frames(is_running: bool, on_frame: Callback<f64>) {
    use_effect_with(is_running, move |&is_running| {
        let frames = is_running.then(|| Frames::new(move |time| on_frame.emit(time)));
        move || drop(frames)
    });
}
