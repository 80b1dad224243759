//! Gives each event its sound.

use yew::prelude::*;

use crate::engine::Cue;
use crate::platform::audio::{self, Note};
use crate::round::EventLog;
use crate::storage::LOUDEST;
use crate::ui::context::use_save_data;

const fn glide(from: f32, to: f32, length: f64) -> Note {
    Note { from, to, length }
}

const fn beep(pitch: f32, length: f64) -> Note {
    glide(pitch, pitch, length)
}

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Eat => const { &[glide(520.0, 1040.0, 0.11)] },
        Cue::Count => const { &[beep(440.0, 0.14)] },
        Cue::Serve => const { &[beep(880.0, 0.18)] },
        Cue::Bounce => const { &[beep(247.0, 0.06)] },
        Cue::Return => const { &[glide(440.0, 494.0, 0.09)] },
        Cue::Break => const { &[glide(990.0, 660.0, 0.08)] },
        Cue::Crack => const { &[glide(620.0, 560.0, 0.06)] },
        Cue::Blast => const { &[glide(200.0, 50.0, 0.28)] },
        Cue::Catch => const { &[beep(784.0, 0.05), beep(1175.0, 0.1)] },
        Cue::Point => const { &[beep(659.0, 0.09), beep(988.0, 0.18)] },
        Cue::Miss => const { &[glide(330.0, 165.0, 0.3)] },
        Cue::Lose => const { &[beep(294.0, 0.14), glide(220.0, 82.0, 0.55)] },
        Cue::Win => {
            const { &[beep(523.0, 0.12), beep(659.0, 0.12), beep(784.0, 0.12), beep(1047.0, 0.5)] }
        }
    }
}

/// `loudness` runs from 0 to [`LOUDEST`].
pub fn play_cue(cue: Cue, loudness: u8) {
    if loudness > 0 {
        // Squared, since the ear hears ratios.
        let share = f32::from(loudness) / f32::from(LOUDEST);
        audio::play(notes(cue), share * share * 0.6);
    }
}

/// Plays the latest event. Of several that come in one render, one sound is all that is heard.
#[hook]
pub fn use_sound(events: &EventLog) {
    let loudness = use_save_data().settings().loudness();
    use_effect_with(events.iter().last(), move |latest| {
        if let Some((_, event)) = latest {
            play_cue(event.cue, loudness);
        }
    });
}
