//! The help that a round can have.

use serde::{Deserialize, Serialize};

/// The most that a round has had. The order of the variants is a saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Rewind,
    Hint,
    /// A hint in a puzzle.
    Solver,
}
