//! What can be wrong with a link.

use crate::codec::FormatError;

/// What was wrong with a link, in the link's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    UnknownPage(String),
    UnknownOption(String),
    BadValue {
        option: String,
        allowed: String,
    },
    /// The code of its level cannot be read.
    BadLevel(FormatError),
    BadLevelSize,
    BadLevelValue {
        option: String,
        allowed: String,
    },
    /// Its level has no whole snake, or half of a pair.
    BadLevelDrawing,
}

impl From<FormatError> for LinkError {
    fn from(error: FormatError) -> Self {
        Self::BadLevel(error)
    }
}
