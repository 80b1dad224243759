//! The page's one audio context.

use std::cell::{OnceCell, RefCell};

use gloo_events::EventListener;
use web_sys::{AudioContext, AudioContextState};

use super::synth::{Mix, Synth};
use super::visibility;
use crate::sound::Voice;

thread_local! {
    /// Empty until the first gesture, and then `None` in a browser without audio.
    static AUDIO: OnceCell<Option<(AudioContext, RefCell<Synth>)>> = const { OnceCell::new() };
}

/// Browsers allow sound only after a gesture, and may suspend it again later.
pub fn wake() {
    let open = || {
        let context = AudioContext::new().ok()?;
        let synth = Synth::new(&context).ok()?;
        Some((context, RefCell::new(synth)))
    };
    AUDIO.with(|audio| {
        if let Some((context, _)) = audio.get_or_init(open)
            && context.state() != AudioContextState::Running
        {
            context.resume().ok();
        }
    });
}

pub fn wake_on_gestures() -> [EventListener; 2] {
    ["keydown", "pointerup"].map(|kind| EventListener::new(&gloo_utils::window(), kind, |_| wake()))
}

/// Seconds on the audio clock. `None` while nothing may be played: voices that were given to a suspended
/// context would all sound at once when it wakes.
pub fn now() -> Option<f64> {
    AUDIO.with(|audio| {
        let (context, _) = audio.get()?.as_ref()?;
        let is_audible = context.state() == AudioContextState::Running && !visibility::is_hidden();
        is_audible.then(|| context.current_time())
    })
}

/// `time` comes from [`now`].
pub fn play(voices: &[Voice], mix: Mix, time: f64) {
    with_synth(|synth| synth.play(voices, mix, time).ok());
}

pub fn hush() {
    with_synth(|synth| synth.hush().ok());
}

fn with_synth(act: impl FnOnce(&mut Synth) -> Option<()>) {
    AUDIO.with(|audio| act(&mut audio.get()?.as_ref()?.1.borrow_mut()));
}
