//! How often a game's latest daily challenge has been tried.

use serde::{Deserialize, Serialize};

use crate::engine::Day;

/// Of two, the greater is the later, and is the one that a merge keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tries {
    pub(super) day: Day,
    pub count: u32,
    /// The try that holds the day's best result, counted from 1.
    pub best: Option<u32>,
}
