//! One sound, and the instruments that all sounds are made of. Times are in seconds, and pitches in hertz.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilterKind {
    LowPass,
    BandPass,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    pub kind: FilterKind,
    /// At the start, and at the end.
    pub frequency: [f32; 2],
}

/// A source through a filter. It rises to its peak, and fades over the rest of its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub source: Source,
    /// At the start, and at the end. Noise has none.
    pub pitch: [f32; 2],
    pub filter: Option<Filter>,
    pub delay: f64,
    pub attack: f64,
    pub length: f64,
    pub peak: f32,
}

/// A more sudden start would click.
const SHORTEST_ATTACK: f64 = 0.004;

impl Voice {
    fn new(source: Source, pitch: f32, length: f64) -> Self {
        Self {
            source,
            pitch: [pitch; 2],
            filter: None,
            delay: 0.0,
            attack: SHORTEST_ATTACK,
            length,
            peak: 1.0,
        }
    }

    pub fn bell(pitch: f32, length: f64) -> Self {
        Self::new(Source::Sine, pitch, length)
    }

    pub fn mallet(pitch: f32, length: f64) -> Self {
        Self::new(Source::Triangle, pitch, length)
    }

    pub fn flute(pitch: f32, length: f64) -> Self {
        Self { attack: length / 6.0, peak: 0.8, ..Self::mallet(pitch, length) }
    }

    /// A string, which dulls as it fades.
    pub fn pluck(pitch: f32, length: f64) -> Self {
        Self::new(Source::Sawtooth, pitch, length).filtered(FilterKind::LowPass, pitch * 5.0, pitch)
    }

    pub fn reed(pitch: f32, length: f64) -> Self {
        Self::new(Source::Square, pitch, length)
            .filtered(FilterKind::LowPass, pitch * 3.5, pitch * 1.5)
            .times(0.55)
    }

    /// A band of noise: a crunch, a tick or a gust.
    pub fn hiss(from: f32, to: f32, length: f64) -> Self {
        Self::new(Source::Noise, from, length).filtered(FilterKind::BandPass, from, to)
    }

    /// Noise with its top cut off: a blast or a crash.
    pub fn rumble(from: f32, to: f32, length: f64) -> Self {
        Self::new(Source::Noise, from, length).filtered(FilterKind::LowPass, from, to)
    }

    #[must_use]
    pub fn gliding_to(self, pitch: f32) -> Self {
        Self { pitch: [self.pitch[0], pitch], ..self }
    }

    #[must_use]
    pub fn after(self, delay: f64) -> Self {
        Self { delay, ..self }
    }

    #[must_use]
    pub fn times(self, gain: f32) -> Self {
        Self { peak: self.peak * gain, ..self }
    }

    fn filtered(self, kind: FilterKind, from: f32, to: f32) -> Self {
        Self { filter: Some(Filter { kind, frequency: [from, to] }), ..self }
    }
}
