//! What sound and visual effects react to.

use strum::IntoStaticStr;

/// The kind of an [`Event`], which picks its sound and its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cue {
    Eat,
    Count,
    Serve,
    Bounce,
    Return,
    Crack,
    Break,
    Blast,
    Catch,
    Point,
    Miss,
    Lose,
    Win,
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub cue: Cue,
    /// Where it happened, as fractions of the board's width and height.
    pub at: [f64; 2],
}
