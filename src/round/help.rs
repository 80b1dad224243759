//! The help that a lost round offers.

use serde::{Deserialize, Serialize};

/// The most that a round has had. The order of the variants is a saved format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Rewind,
    Hint,
}
