//! Voices as Web Audio nodes.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioNode, AudioParam, AudioScheduledSourceNode, BaseAudioContext,
    BiquadFilterType, GainNode, OscillatorType,
};

use crate::engine::Random;
use crate::sound::{FilterKind, Source, Voice};

/// A voice fades to this share of its peak, and then to silence in the last `RELEASE` seconds.
const FADED: f32 = 0.02;
const RELEASE: f64 = 0.008;
/// Seconds in which a hush dies down by two thirds.
const HUSH: f64 = 0.012;

/// How some voices are played together.
#[derive(Clone, Copy)]
pub struct Mix {
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// Hundredths of a semitone.
    pub detune: f32,
}

pub struct Synth {
    context: BaseAudioContext,
    /// A second of it, which is longer than any voice that uses it.
    noise: AudioBuffer,
    output: GainNode,
}

impl Synth {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let rate = context.sample_rate();
        let mut random = Random::new(0, 0);
        let samples = Vec::from_iter((0..rate as usize).map(|_| random.spread() as f32));
        let noise = context.create_buffer(1, rate as u32, rate)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context: context.clone(), noise, output: new_output(context)? })
    }

    /// `time` is on the context's clock.
    pub fn play(&self, voices: &[Voice], mix: Mix, time: f64) -> Result<(), JsValue> {
        let output: AudioNode = if mix.pan == 0.0 {
            self.output.clone().into()
        } else {
            let panner = self.context.create_stereo_panner()?;
            panner.pan().set_value(mix.pan);
            panner.connect_with_audio_node(&self.output)?;
            panner.into()
        };
        for voice in voices {
            self.voice(voice, mix, time + voice.delay)?.connect_with_audio_node(&output)?;
        }
        Ok(())
    }

    /// Fades out all that is sounding or waiting to.
    pub fn hush(&mut self) -> Result<(), JsValue> {
        let old = std::mem::replace(&mut self.output, new_output(&self.context)?);
        old.gain().set_target_at_time(0.0, self.context.current_time(), HUSH)?;
        Ok(())
    }

    fn voice(&self, voice: &Voice, mix: Mix, start: f64) -> Result<AudioNode, JsValue> {
        let end = start + voice.length;
        let glide = |param: AudioParam, [from, to]: [f32; 2]| {
            param.set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)
        };
        let oscillator = |shape| -> Result<AudioScheduledSourceNode, JsValue> {
            let oscillator = self.context.create_oscillator()?;
            oscillator.set_type(shape);
            oscillator.detune().set_value(mix.detune);
            glide(oscillator.frequency(), voice.pitch)?;
            Ok(oscillator.into())
        };
        let source = match voice.source {
            Source::Sine => oscillator(OscillatorType::Sine)?,
            Source::Triangle => oscillator(OscillatorType::Triangle)?,
            Source::Square => oscillator(OscillatorType::Square)?,
            Source::Sawtooth => oscillator(OscillatorType::Sawtooth)?,
            Source::Noise => {
                let noise = self.context.create_buffer_source()?;
                noise.set_buffer(Some(&self.noise));
                noise.detune().set_value(mix.detune);
                noise.into()
            }
        };
        source.start_with_when(start)?;
        source.stop_with_when(end)?;
        let mut last: AudioNode = source.into();
        if let Some(wanted) = voice.filter {
            let filter = self.context.create_biquad_filter()?;
            filter.set_type(match wanted.kind {
                FilterKind::LowPass => BiquadFilterType::Lowpass,
                FilterKind::BandPass => BiquadFilterType::Bandpass,
            });
            glide(filter.frequency(), wanted.frequency)?;
            last = last.connect_with_audio_node(&filter)?;
        }
        let (envelope, peak) = (self.context.create_gain()?, voice.peak * mix.gain);
        // A gain is 1 until its first event, and noise may start a sample before that.
        envelope.gain().set_value(0.0);
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(peak, start + voice.attack)?
            .exponential_ramp_to_value_at_time(peak * FADED, end - RELEASE)?
            .linear_ramp_to_value_at_time(0.0, end)?;
        last.connect_with_audio_node(&envelope)
    }
}

fn new_output(context: &BaseAudioContext) -> Result<GainNode, JsValue> {
    let output = context.create_gain()?;
    output.connect_with_audio_node(&context.destination())?;
    Ok(output)
}
