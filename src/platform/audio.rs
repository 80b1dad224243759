//! Short synthesised notes.

use std::cell::OnceCell;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, BaseAudioContext, OscillatorType};

/// Seconds that a note takes to reach its peak. A sudden start would click.
const ATTACK: f64 = 0.004;

/// A glide from one pitch to another, in hertz, that fades over its length in seconds.
#[derive(Clone, Copy)]
pub struct Note {
    pub from: f32,
    pub to: f32,
    pub length: f64,
}

thread_local! {
    /// Holds `None` in a browser without audio.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Browsers allow sound only after a gesture, and may suspend it again later.
pub fn wake() {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok())
            && context.state() != AudioContextState::Running
        {
            context.resume().ok();
        }
    });
}

pub fn wake_on_gestures() -> [EventListener; 2] {
    ["keydown", "pointerup"].map(|kind| EventListener::new(&gloo_utils::window(), kind, |_| wake()))
}

/// Plays the notes one after another. `gain` runs from 0 to 1.
pub fn play(notes: &[Note], gain: f32) {
    CONTEXT.with(|context| {
        // Notes given to a suspended context would all sound at once when it wakes.
        if let Some(Some(context)) = context.get()
            && context.state() == AudioContextState::Running
        {
            schedule(context, notes, gain, context.current_time()).ok();
        }
    });
}

pub fn schedule(
    context: &BaseAudioContext,
    notes: &[Note],
    gain: f32,
    mut start: f64,
) -> Result<(), JsValue> {
    for note in notes {
        let oscillator = context.create_oscillator()?;
        let envelope = context.create_gain()?;
        let end = start + note.length;
        // A short note is heard as softer than a long one with the same peak.
        let peak = gain * (0.12 / note.length.min(0.25)).sqrt().min(1.3) as f32;
        oscillator.set_type(OscillatorType::Triangle);
        oscillator
            .frequency()
            .set_value_at_time(note.from, start)?
            .exponential_ramp_to_value_at_time(note.to, end)?;
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(peak, start + ATTACK)?
            .exponential_ramp_to_value_at_time(peak / 100.0, end)?;
        oscillator
            .connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start = end;
    }
    Ok(())
}
