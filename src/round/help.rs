//! The help that a round can have.

use serde::{Deserialize, Serialize};

/// The most that a round has had. The order of the variants is a saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Rewind,
    Hint,
    /// A puzzle's Hint, which the code calls advice to tell it from the guide that a stage's Hint draws.
    Advice,
}

impl Help {
    /// Whether it follows a loss. Such a round stays out of the totals: a rewound one repeats earlier time,
    /// and a hinted one may have been rewound.
    pub fn follows_a_loss(self) -> bool {
        self != Self::Advice
    }
}
