//! What is heard, as plain data. `platform/synth.rs` turns it into Web Audio nodes.

mod conductor;
mod cues;
mod music;
mod voice;

pub use conductor::{Conductor, Groove};
pub use cues::{Weight, cue_voices, weight};
pub use music::{TOP_LAYER, TUNE_BEATS, beat_voices};
pub use voice::{Filter, FilterKind, Source, Voice};
