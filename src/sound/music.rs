//! Each place's tune. All notes, those of the cues too, are from one pentatonic scale, in which no two clash.

use super::voice::Voice;
use crate::engine::Place;

const BEATS_PER_BAR: usize = 8;
const BARS: usize = 8;
pub const TUNE_BEATS: usize = BARS * BEATS_PER_BAR;
/// Layers are counted from 0.
pub const TOP_LAYER: usize = 3;

/// The major pentatonic scale, as ratios to its root.
const SCALE: [f32; 5] = [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0];
const OCTAVE: i32 = SCALE.len() as i32;

struct Tune {
    /// In hertz.
    root: f32,
    lead: fn(f32, f64) -> Voice,
    /// Seconds that a note of the melody rings.
    ring: f64,
    /// A degree of the scale for each bar. A tune that rests on -1 is in the relative minor.
    bass: [i32; BARS],
    /// A degree for each beat, or a dot for a rest.
    melody: [&'static [u8; BEATS_PER_BAR]; BARS],
}

fn tune(place: Place) -> Tune {
    match place {
        // A minor, bright and driving.
        Place::Neon => Tune {
            root: 261.63,
            lead: Voice::reed,
            ring: 0.35,
            bass: [-1, -1, 0, -2, -1, -1, 1, -2],
            melody: [
                b"4..45.4.", b"2...3.2.", b"5..57.5.", b"3.......", b"4..45.7.", b"6...5.4.",
                b"6..43.1.", b"3...2...",
            ],
        },
        // D major, skipping.
        Place::Meadow => Tune {
            root: 293.66,
            lead: Voice::mallet,
            ring: 0.5,
            bass: [0, 0, -1, -2, 0, -1, -2, 0],
            melody: [
                b"2.3.5...", b"7.5.3...", b"4.5.4.2.", b"3.......", b"2.3.5.7.", b"9.7.5...",
                b"6.5.3.4.", b"5.......",
            ],
        },
        // On F, the scale's second degree: neither major nor minor.
        Place::Marsh => Tune {
            root: 311.13,
            lead: Voice::flute,
            ring: 0.8,
            bass: [1, 1, -2, -2, 1, 0, -1, 1],
            melody: [
                b"1...3.4.", b"6.......", b"3..43.1.", b"3.......", b"4...6.8.", b"7...5...",
                b"4.2.4...", b"1.......",
            ],
        },
        // G minor, on tiptoe.
        Place::Vaults => Tune {
            root: 233.08,
            lead: Voice::pluck,
            ring: 0.4,
            bass: [-1, -1, 1, 2, -1, 0, 2, -1],
            melody: [
                b"4..2..4.", b"5...4...", b"6..4..1.", b"2.......", b"4..5..7.", b"8...7.5.",
                b"7..6..3.", b"4.......",
            ],
        },
        // E major. Its second half is the first, backwards.
        Place::Mirrors => Tune {
            root: 329.63,
            lead: Voice::bell,
            ring: 1.0,
            bass: [0, -2, -1, -3, -3, -1, -2, 0],
            melody: [
                b"5.7.8...", b"6.3.6...", b"4.7.9...", b"7...2...", b"2...7...", b"9.7.4...",
                b"6.3.6...", b"8.7.5...",
            ],
        },
        // B flat minor, a lullaby.
        Place::Night => Tune {
            root: 277.18,
            lead: Voice::bell,
            ring: 1.3,
            bass: [-1, -1, 0, 0, -2, -2, -1, -1],
            melody: [
                b"7.....5.", b"4.......", b"5.....3.", b"2.......", b"3...6...", b"8.....6.",
                b"7...5...", b"4.......",
            ],
        },
    }
}

/// In hertz. Degree 0 is the root of the place's scale.
pub(super) fn pitch(place: Place, degree: i32) -> f32 {
    let octaves = degree.div_euclid(OCTAVE);
    let doubling = (1 << octaves.abs()) as f32;
    let in_octave = tune(place).root * SCALE[degree.rem_euclid(OCTAVE) as usize];
    if octaves < 0 { in_octave / doubling } else { in_octave * doubling }
}

/// What sounds on a beat. The lowest layer is the bass and the bones of the melody, and the others add
/// the rest of the melody, a pulse, and a high echo of the bass.
pub fn beat_voices(place: Place, beat: usize, layer: usize) -> Vec<Voice> {
    let Tune { lead, ring, bass, melody, .. } = tune(place);
    let (bar, beat) = (beat / BEATS_PER_BAR % BARS, beat % BEATS_PER_BAR);
    let note = char::from(melody[bar][beat]).to_digit(10);
    let mut voices = Vec::new();
    if beat == 0 || beat == 4 && layer >= 1 {
        // A triangle, since a phone's speaker plays only the overtones of a note this low.
        voices.push(Voice::mallet(pitch(place, bass[bar] - OCTAVE), 0.9).times(0.9));
    }
    if let Some(degree) = note
        && (beat.is_multiple_of(4) || layer >= 1)
    {
        voices.push(lead(pitch(place, degree as i32), ring).times(0.7));
    }
    if layer >= 2 && beat % 4 == 2 {
        voices.push(Voice::hiss(6000.0, 5000.0, 0.06).times(0.5));
    } else if layer >= 2 && beat.is_multiple_of(4) {
        voices.push(Voice::bell(130.0, 0.14).gliding_to(50.0).times(0.7));
    }
    if layer >= TOP_LAYER && beat % 2 == 1 {
        let octaves = if beat % 4 == 1 { 1 } else { 2 };
        voices.push(Voice::bell(pitch(place, bass[bar] + octaves * OCTAVE), 0.25).times(0.25));
    }
    voices
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn notes(place: Place, layer: usize) -> Vec<Voice> {
        (0..TUNE_BEATS).flat_map(|beat| beat_voices(place, beat, layer)).collect()
    }

    #[test]
    fn each_layer_adds_to_the_one_before_and_the_first_is_sparse() {
        for &place in Place::VARIANTS {
            assert!(notes(place, 0).len() < TUNE_BEATS / 2, "{place}");
            for layer in 1..=TOP_LAYER {
                let (thinner, fuller) = (notes(place, layer - 1), notes(place, layer));
                assert!(
                    fuller.len() > thinner.len()
                        && thinner.iter().all(|voice| fuller.contains(voice))
                );
            }
        }
    }

    #[test]
    fn each_place_has_a_key_of_its_own() {
        let mut roots = Vec::from_iter(Place::VARIANTS.iter().map(|&place| pitch(place, 0) as u32));
        roots.sort();
        roots.dedup();
        assert_eq!(roots.len(), Place::VARIANTS.len());
        assert_eq!([-5, 5].map(|degree| pitch(Place::Neon, degree)), [261.63 / 2.0, 261.63 * 2.0]);
    }
}
