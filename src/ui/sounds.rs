//! The sound of each event.

use crate::engine::Cue;
use crate::platform::audio::{self, Note};
use crate::storage::LOUDEST;

/// The peak of one sound at full volume. It leaves room for several at once.
const FULL_GAIN: f32 = 0.3;
/// Each event of a streak is one step higher on the major pentatonic scale, up to the last here.
const STREAK_PITCHES: [f32; 8] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25, 2.5];

const fn glide(from: f32, to: f32, length: f64) -> Note {
    Note { from, to, length }
}

const fn beep(pitch: f32, length: f64) -> Note {
    glide(pitch, pitch, length)
}

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Eat => const { &[glide(392.0, 784.0, 0.13)] },
        Cue::Gold => const { &[beep(1047.0, 0.06), beep(1319.0, 0.06), beep(2093.0, 0.2)] },
        Cue::Poison => const { &[glide(392.0, 262.0, 0.12), glide(311.0, 147.0, 0.22)] },
        Cue::Unlock => const { &[beep(587.0, 0.06), beep(880.0, 0.12)] },
        Cue::Count => const { &[beep(440.0, 0.14)] },
        Cue::Serve => const { &[beep(880.0, 0.18)] },
        Cue::Bounce => const { &[beep(247.0, 0.07)] },
        Cue::Return => const { &[glide(330.0, 370.0, 0.1)] },
        Cue::Break => const { &[glide(784.0, 523.0, 0.1)] },
        Cue::Crack => const { &[glide(620.0, 560.0, 0.07)] },
        Cue::Blast => const { &[glide(220.0, 55.0, 0.28)] },
        Cue::Catch => const { &[beep(784.0, 0.05), beep(1175.0, 0.1)] },
        Cue::Point => const { &[beep(659.0, 0.09), beep(988.0, 0.18)] },
        Cue::Miss => const { &[glide(330.0, 165.0, 0.3)] },
        Cue::Lose => const { &[beep(294.0, 0.12), glide(220.0, 82.0, 0.38)] },
        Cue::Win => {
            const { &[beep(523.0, 0.1), beep(659.0, 0.1), beep(784.0, 0.1), beep(1047.0, 0.3)] }
        }
        Cue::Best => {
            const { &[beep(784.0, 0.08), beep(1047.0, 0.08), beep(1319.0, 0.08), beep(1568.0, 0.4)] }
        }
    }
}

fn pitched(cue: Cue, streak: u32) -> Vec<Note> {
    let pitch = STREAK_PITCHES[(streak as usize).min(STREAK_PITCHES.len() - 1)];
    notes(cue).iter().map(|note| glide(note.from * pitch, note.to * pitch, note.length)).collect()
}

/// `loudness` runs from 0 to [`LOUDEST`].
pub fn play_cue(cue: Cue, streak: u32, loudness: u8) {
    if loudness > 0 {
        // Squared, since the ear hears ratios.
        let share = f32::from(loudness) / f32::from(LOUDEST);
        audio::play(&pitched(cue, streak), share * share * FULL_GAIN);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
    use wasm_bindgen::JsCast;
    use wasm_bindgen_futures::JsFuture;
    use wasm_bindgen_test::{console_log, wasm_bindgen_test};
    use web_sys::{AudioBuffer, OfflineAudioContext};

    use super::*;

    const RATE: usize = 44_100;

    /// A second of sounds at full volume, each given with its streak and its start in seconds.
    async fn render(sounds: &[(Cue, u32, f64)]) -> Vec<f32> {
        let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
            1, RATE as u32, RATE as f32,
        );
        let context = context.unwrap();
        for &(cue, streak, start) in sounds {
            audio::schedule(&context, &pitched(cue, streak), FULL_GAIN, start).unwrap();
        }
        let buffer = JsFuture::from(context.start_rendering().unwrap()).await.unwrap();
        buffer.unchecked_into::<AudioBuffer>().get_channel_data(0).unwrap()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The RMS of the loudest tenth of a second, which is about how long the ear sums for.
    fn loudness(samples: &[f32]) -> f32 {
        let windows = samples.windows(RATE / 10).step_by(RATE / 200);
        let power = windows.map(|window| window.iter().map(|sample| sample * sample).sum::<f32>());
        (power.fold(0.0, f32::max) / (RATE / 10) as f32).sqrt()
    }

    #[wasm_bindgen_test]
    async fn every_sound_starts_softly_and_is_within_four_decibels_of_the_others() {
        let mut levels = Vec::new();
        for &cue in Cue::VARIANTS {
            for streak in [0, 7] {
                let samples = render(&[(cue, streak, 0.0)]).await;
                assert!(peak(&samples) < 0.5 && peak(&samples[..8]) < 0.02, "{cue:?}");
                levels.push(loudness(&samples));
            }
        }
        let softest = levels.iter().copied().fold(1.0, f32::min);
        console_log!("RMS from {softest} to {}", peak(&levels));
        assert!(softest > 0.02 && peak(&levels) / softest < 1.58, "{levels:?}");
    }

    #[wasm_bindgen_test]
    async fn a_sound_on_every_frame_does_not_clip() {
        for cue in [Cue::Bounce, Cue::Return, Cue::Break, Cue::Crack, Cue::Blast, Cue::Catch] {
            let sounds = Vec::from_iter((0..30).map(|frame| (cue, 0, f64::from(frame) / 60.0)));
            let peak = peak(&render(&sounds).await);
            console_log!("{cue:?} on every frame peaks at {peak}");
            assert!(peak < 1.0, "{cue:?}");
        }
    }
}
