//! What sound and visual effects react to.

use strum::{IntoStaticStr, VariantArray};

/// The kind of an [`Event`], which picks its sound and its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Cue {
    Turn,
    Eat,
    Portal,
    Flip,
    Gold,
    Poison,
    Unlock,
    /// A move is refused.
    Bump,
    Push,
    Gate,
    Crumble,
    Undo,
    Count,
    Serve,
    Bounce,
    Return,
    /// A player presses in order to smash.
    Swing,
    Smash,
    Bumper,
    Crack,
    Break,
    Blast,
    /// Lightning strikes a brick.
    Zap,
    Quake,
    /// A boss is hurt.
    Hurt,
    Catch,
    /// An extra life is gained.
    Life,
    Point,
    Miss,
    Lose,
    Win,
    /// A record has been beaten. The result screen gives this one, and no game does.
    Best,
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub cue: Cue,
    /// Where it happened, as fractions of the board's width and height.
    pub at: [f64; 2],
    /// Names the colour of what was hit.
    pub tint: Option<&'static str>,
}

impl Event {
    pub fn new(cue: Cue, at: [f64; 2]) -> Self {
        Self { cue, at, tint: None }
    }
}
