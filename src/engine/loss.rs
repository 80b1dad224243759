//! Why a round was lost.

use strum::IntoStaticStr;

/// The names are those of `[data-cause]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LossCause {
    /// Or a deadly edge.
    Wall,
    #[strum(serialize = "self")]
    OwnBody,
    Rival,
    Poison,
    Lock,
    /// The ball got past the paddle.
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub cause: LossCause,
    /// How long the round went on afterwards, as the Arena does without its player.
    pub steps_since: usize,
    /// The steps from the start of its bout, if the round has bouts.
    pub steps_into_bout: Option<usize>,
}

impl Loss {
    /// A ball game is lost in one way, and ends at once.
    pub const MISS: Self = Self { cause: LossCause::Miss, steps_since: 0, steps_into_bout: None };
}
