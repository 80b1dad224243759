//! Playing cues and beats at the player's volumes.

use crate::engine::{Cue, Place};
use crate::platform::audio;
use crate::platform::synth::Mix;
use crate::sound::{Weight, beat_voices, cue_voices, weight};
use crate::storage::LOUDEST;

/// At full volume. These leave room for several sounds at once.
const CUE_GAIN: f32 = 0.25;
const MUSIC_GAIN: f32 = 0.1;
/// No cue is in one ear alone.
const WIDEST_PAN: f32 = 0.6;
/// Hundredths of a semitone by which a small cue varies, so that a run of them is not mechanical.
const MOST_DETUNE: f32 = 25.0;

/// A cue as it is heard.
#[derive(Clone, Copy)]
pub struct Heard {
    pub cue: Cue,
    pub streak: u32,
    pub place: Place,
    /// From 0 at the left of the board on the screen to 1 at its right.
    pub across: f64,
}

impl Heard {
    pub fn in_the_middle(cue: Cue, place: Place) -> Self {
        Self { cue, streak: 0, place, across: 0.5 }
    }
}

/// `loudness` runs from 0 to [`LOUDEST`].
pub fn play_cue(heard: Heard, loudness: u8) {
    if loudness > 0
        && let Some(now) = audio::now()
    {
        let chance = js_sys::Math::random() as f32 * 2.0 - 1.0;
        audio::play(
            &cue_voices(heard.cue, heard.streak, heard.place),
            cue_mix(heard, loudness, chance),
            now,
        );
    }
}

/// `time` is on the audio clock.
pub fn play_beat(place: Place, beat: usize, layer: usize, loudness: u8, time: f64) {
    if loudness > 0 {
        audio::play(&beat_voices(place, beat, layer), music_mix(loudness), time);
    }
}

/// `chance` runs from -1 to 1.
fn cue_mix(heard: Heard, loudness: u8, chance: f32) -> Mix {
    Mix {
        gain: gain(loudness) * CUE_GAIN,
        pan: (heard.across as f32 * 2.0 - 1.0).clamp(-1.0, 1.0) * WIDEST_PAN,
        // A jingle stays in tune with the music.
        detune: if weight(heard.cue) == Weight::Major { 0.0 } else { chance * MOST_DETUNE },
    }
}

fn music_mix(loudness: u8) -> Mix {
    Mix { gain: gain(loudness) * MUSIC_GAIN, pan: 0.0, detune: 0.0 }
}

/// Squared, since the ear hears ratios.
fn gain(loudness: u8) -> f32 {
    let share = f32::from(loudness) / f32::from(LOUDEST);
    share * share
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
    use wasm_bindgen::JsCast;
    use wasm_bindgen_futures::JsFuture;
    use wasm_bindgen_test::wasm_bindgen_test;
    use web_sys::{AudioBuffer, OfflineAudioContext};

    use super::*;
    use crate::platform::synth::Synth;
    use crate::sound::{Conductor, Groove, TOP_LAYER, TUNE_BEATS, Voice};

    const RATE: usize = 44_100;

    /// The left and the right channel.
    async fn render(seconds: usize, play: impl FnOnce(&mut Synth)) -> [Vec<f32>; 2] {
        let length = (seconds * RATE) as u32;
        let context = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
            2, length, RATE as f32,
        )
        .unwrap();
        play(&mut Synth::new(&context).unwrap());
        let buffer = JsFuture::from(context.start_rendering().unwrap()).await.unwrap();
        [0, 1]
            .map(|channel| buffer.unchecked_ref::<AudioBuffer>().get_channel_data(channel).unwrap())
    }

    fn sound(synth: &Synth, heard: Heard, time: f64) {
        synth
            .play(
                &cue_voices(heard.cue, heard.streak, heard.place),
                cue_mix(heard, LOUDEST, 0.0),
                time,
            )
            .unwrap();
    }

    /// The whole tune with every layer, at the fastest tempo.
    fn music(synth: &Synth, place: Place) {
        for beat in 0..TUNE_BEATS {
            synth
                .play(&beat_voices(place, beat, TOP_LAYER), music_mix(LOUDEST), beat as f64 * 0.125)
                .unwrap();
        }
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Of the loudest tenth of a second, which is about how long the ear sums for.
    fn decibels(samples: &[f32]) -> f32 {
        let windows = samples.windows(RATE / 10).step_by(RATE / 100);
        let power = windows.map(|window| window.iter().map(|sample| sample * sample).sum::<f32>());
        10.0 * (power.fold(0.0, f32::max) / (RATE / 10) as f32).log10()
    }

    #[wasm_bindgen_test]
    async fn minor_cues_are_twelve_decibels_under_major_ones() {
        let mut misses = Vec::new();
        for &cue in Cue::VARIANTS {
            let [left, _] =
                render(2, |synth| sound(synth, Heard::in_the_middle(cue, Place::Neon), 0.0)).await;
            let wanted = match weight(cue) {
                Weight::Minor => -31.0,
                Weight::Middle => -25.0,
                Weight::Major => -19.0,
            };
            misses
                .extend(((decibels(&left) - wanted).abs() > 1.0).then_some((cue, decibels(&left))));
        }
        assert_eq!(misses, []);
    }

    #[wasm_bindgen_test]
    async fn no_voice_starts_or_stops_with_a_click() {
        let of_cues = Cue::VARIANTS.iter().flat_map(|&cue| cue_voices(cue, 0, Place::Neon));
        let of_music = Place::VARIANTS
            .iter()
            .flat_map(|&place| (0..3).flat_map(move |beat| beat_voices(place, beat, TOP_LAYER)));
        for voice in of_cues.chain(of_music) {
            // Between two samples, where a start is hardest to get right.
            let voices = [Voice { delay: 0.010_01, ..voice }];
            let [left, _] =
                render(2, |synth| synth.play(&voices, music_mix(LOUDEST), 0.0).unwrap()).await;
            let [first, last] = [
                left.iter().position(|&sample| sample != 0.0),
                left.iter().rposition(|&sample| sample != 0.0),
            ]
            .map(Option::unwrap);
            let at_the_ends = peak(&left[first..first + 4]).max(peak(&left[last - 4..=last]));
            assert!(at_the_ends < peak(&left) / 20.0, "{voice:?}");
        }
    }

    #[wasm_bindgen_test]
    async fn a_cue_on_every_third_frame_over_the_fullest_music_does_not_clip() {
        let cues = [Cue::Break, Cue::Blast, Cue::Return, Cue::Catch, Cue::Crack, Cue::Gold];
        for &place in Place::VARIANTS {
            let [_, right] = render(8, |synth| {
                music(synth, place);
                for (count, &cue) in (0..160).zip(cues.iter().cycle()) {
                    sound(
                        synth,
                        Heard { cue, streak: count % 8, place, across: 1.0 },
                        f64::from(count) / 20.0,
                    );
                }
            })
            .await;
            assert!(peak(&right) < 1.0, "{place} {}", peak(&right));
        }
    }

    #[wasm_bindgen_test]
    async fn the_music_stays_under_a_major_cue() {
        for &place in Place::VARIANTS {
            let [left, _] = render(8, |synth| music(synth, place)).await;
            assert!((-31.0..-22.0).contains(&decibels(&left)), "{place} {}", decibels(&left));
        }
    }

    #[wasm_bindgen_test]
    async fn a_cue_comes_from_its_side() {
        let heard = Heard { across: 0.0, ..Heard::in_the_middle(Cue::Eat, Place::Neon) };
        let [left, right] = render(1, |synth| sound(synth, heard, 0.0)).await;
        assert!((6.0..14.0).contains(&(decibels(&left) - decibels(&right))));
    }

    #[wasm_bindgen_test]
    async fn a_hush_ends_all_sound_in_a_tenth_of_a_second() {
        let [left, _] = render(2, |synth| {
            music(synth, Place::Night);
            synth.hush().unwrap();
        })
        .await;
        assert!(peak(&left) > 0.01 && peak(&left[RATE / 10..]) < 0.0001);
    }

    #[wasm_bindgen_test]
    async fn beats_are_heard_evenly_although_steps_come_unevenly() {
        let (mut conductor, groove) =
            (Conductor::default(), Groove { steps_per_beat: 1, layer: 0 });
        let [left, _] = render(13, |synth| {
            for step in 0..60 {
                let now = step as f64 * 0.2 + (step * 7 % 30) as f64 / 1000.0;
                let (_, time) = conductor.on_step(step, 200, groove, now).unwrap();
                synth.play(&[Voice::bell(440.0, 0.1)], music_mix(LOUDEST), time).unwrap();
            }
        })
        .await;
        let onsets = Vec::from_iter(
            left.chunks(RATE / 5)
                .take(60)
                .map(|beat| beat.iter().position(|sample| sample.abs() > 0.01).unwrap()),
        );
        assert!(onsets.iter().all(|onset| onset.abs_diff(onsets[0]) < RATE / 1000), "{onsets:?}");
    }
}
