//! What sound and visual effects react to.

use strum::IntoStaticStr;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub cue: Cue,
    /// Where it happened, as fractions of the board's width and height.
    pub at: [f64; 2],
}
