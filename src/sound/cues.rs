//! The sound of each event, in the key of the place's music.

use super::music::pitch;
use super::voice::Voice;
use crate::engine::{Cue, Place};

/// Each event of a streak is one degree higher, up to this many.
const LONGEST_CLIMB: u32 = 7;

/// How loud a cue is. Each is about 6 dB over the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Minor,
    Middle,
    Major,
}

pub fn weight(cue: Cue) -> Weight {
    use Cue::*;
    match cue {
        Turn | Bump | Push | Gate | Undo | Bounce | Swing | Crack | Count => Weight::Minor,
        Eat | Portal | Flip | Unlock | Crumble | Serve | Return | Bumper | Break | Zap | Catch => {
            Weight::Middle
        }
        Gold | Poison | Smash | Blast | Quake | Hurt | Life | Point | Miss | Lose | Win | Best => {
            Weight::Major
        }
    }
}

pub fn cue_voices(cue: Cue, streak: u32, place: Place) -> Vec<Voice> {
    let note = |degree: i32| pitch(place, degree + streak.min(LONGEST_CLIMB) as i32);
    let run = |instrument: fn(f32, f64) -> Voice, degrees: &[i32], apart: f64, length: f64| {
        let notes = degrees.iter().zip(0..);
        Vec::from_iter(notes.map(|(&degree, index)| {
            instrument(note(degree), length).after(apart * f64::from(index))
        }))
    };
    // The number brings each cue to the middle weight's loudness, as the test of ui/sounds.rs measures it.
    let (gain, voices) = match cue {
        Cue::Turn => {
            (2.54, vec![Voice::hiss(1500.0, 2600.0, 0.07), Voice::bell(note(3), 0.05).times(0.4)])
        }
        Cue::Eat => (
            0.74,
            vec![
                Voice::hiss(2600.0, 900.0, 0.07),
                Voice::hiss(1800.0, 700.0, 0.06).after(0.05).times(0.7),
                Voice::mallet(note(3), 0.22).after(0.03),
            ],
        ),
        Cue::Portal => (
            0.73,
            vec![
                Voice::flute(note(-2), 0.3).gliding_to(note(13)),
                Voice::hiss(500.0, 4000.0, 0.28).times(0.6),
            ],
        ),
        Cue::Flip => (
            1.01,
            vec![
                Voice::reed(note(8), 0.13).gliding_to(note(0)),
                Voice::reed(note(0), 0.17).gliding_to(note(8)).after(0.1),
            ],
        ),
        Cue::Gold => (0.33, run(Voice::bell, &[10, 12, 13, 15], 0.055, 0.4)),
        Cue::Poison => (
            0.51,
            vec![
                Voice::reed(note(2), 0.4).gliding_to(note(-6)),
                Voice::reed(note(2) * 1.03, 0.4).gliding_to(note(-6)),
                Voice::hiss(900.0, 300.0, 0.35).times(0.6),
            ],
        ),
        Cue::Unlock => (
            0.71,
            vec![
                Voice::hiss(4200.0, 3600.0, 0.03),
                Voice::hiss(2800.0, 2400.0, 0.04).after(0.06),
                Voice::bell(note(10), 0.35).after(0.1).times(0.7),
            ],
        ),
        Cue::Bump => (
            1.0,
            vec![
                Voice::mallet(note(-5), 0.12).gliding_to(note(-8)),
                Voice::rumble(500.0, 200.0, 0.06),
            ],
        ),
        Cue::Push => (
            2.22,
            vec![Voice::rumble(900.0, 400.0, 0.16), Voice::mallet(note(-3), 0.08).times(0.4)],
        ),
        Cue::Gate => {
            (1.14, vec![Voice::hiss(3000.0, 2200.0, 0.03), Voice::pluck(note(5), 0.12).after(0.04)])
        }
        Cue::Crumble => (
            1.75,
            vec![Voice::hiss(3200.0, 900.0, 0.12), Voice::rumble(1200.0, 160.0, 0.32).after(0.03)],
        ),
        Cue::Undo => (1.14, vec![Voice::flute(note(5), 0.12).gliding_to(note(2))]),
        Cue::Count => (0.78, vec![Voice::mallet(note(3), 0.2)]),
        Cue::Serve => {
            (0.67, vec![Voice::mallet(note(5), 0.28), Voice::hiss(800.0, 3000.0, 0.16).times(0.4)])
        }
        Cue::Bounce => (
            1.0,
            vec![
                Voice::bell(note(0), 0.08).gliding_to(note(-2)),
                Voice::hiss(900.0, 600.0, 0.03).times(0.6),
            ],
        ),
        Cue::Return => {
            (0.9, vec![Voice::pluck(note(0), 0.2), Voice::hiss(1400.0, 1000.0, 0.03).times(0.7)])
        }
        Cue::Swing => (4.37, vec![Voice::hiss(700.0, 2400.0, 0.12)]),
        Cue::Smash => (
            0.7,
            vec![
                Voice::hiss(6000.0, 1500.0, 0.06),
                Voice::mallet(note(-5), 0.25).gliding_to(note(-10)),
                Voice::hiss(900.0, 4200.0, 0.22).after(0.08).times(0.6),
            ],
        ),
        Cue::Bumper => (0.8, vec![Voice::pluck(note(0), 0.22).gliding_to(note(8))]),
        Cue::Crack => {
            (2.53, vec![Voice::hiss(3600.0, 2000.0, 0.06), Voice::mallet(note(7), 0.05).times(0.4)])
        }
        Cue::Break => {
            (0.64, vec![Voice::hiss(5000.0, 1600.0, 0.13).times(0.8), Voice::bell(note(5), 0.18)])
        }
        Cue::Blast => (
            0.7,
            vec![
                Voice::rumble(2400.0, 120.0, 0.55),
                Voice::bell(130.0, 0.35).gliding_to(40.0).times(0.6),
            ],
        ),
        Cue::Zap => (
            1.14,
            vec![Voice::hiss(7000.0, 2500.0, 0.1), Voice::reed(note(13), 0.1).gliding_to(note(5))],
        ),
        Cue::Quake => {
            (1.0, vec![Voice::rumble(600.0, 90.0, 0.5), Voice::mallet(note(-7), 0.3).times(0.6)])
        }
        Cue::Hurt => (
            0.79,
            vec![
                Voice::reed(note(5), 0.25).gliding_to(note(-2)),
                Voice::rumble(1500.0, 300.0, 0.15),
            ],
        ),
        Cue::Life => (0.57, run(Voice::flute, &[5, 8, 10, 13], 0.07, 0.3)),
        Cue::Catch => (0.77, run(Voice::reed, &[8, 10], 0.06, 0.16)),
        Cue::Point => (0.53, run(Voice::mallet, &[7, 10], 0.09, 0.4)),
        Cue::Miss => (
            0.63,
            vec![
                Voice::pluck(note(2), 0.5).gliding_to(note(-4)),
                Voice::rumble(700.0, 150.0, 0.25).times(0.5),
            ],
        ),
        Cue::Lose => (
            0.62,
            [
                run(Voice::pluck, &[2, 0, -1, -6], 0.13, 0.45),
                vec![Voice::rumble(1800.0, 140.0, 0.35)],
            ]
            .concat(),
        ),
        Cue::Win => (
            0.38,
            [run(Voice::reed, &[5, 7, 8, 10], 0.1, 0.5), run(Voice::mallet, &[0, 3], 0.3, 0.7)]
                .concat(),
        ),
        Cue::Best => (
            0.29,
            [
                run(Voice::bell, &[8, 10, 12, 13, 15], 0.07, 0.6),
                vec![Voice::hiss(5000.0, 9000.0, 0.6).times(0.2)],
            ]
            .concat(),
        ),
    };
    let gain = gain
        * match weight(cue) {
            Weight::Minor => 0.5,
            Weight::Middle => 1.0,
            Weight::Major => 2.0,
        };
    voices.into_iter().map(|voice| voice.times(gain)).collect()
}
