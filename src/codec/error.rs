//! What can be wrong with encoded data.

/// Why a link, a file or a stored value could not be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not this kind of text")]
    Foreign,
    #[error("it has been cut short")]
    Cut,
    #[error("it has been altered")]
    Altered,
    #[error("it is from a newer release")]
    Newer,
    #[error("it is over the limits on size and length")]
    TooLarge,
    #[error("its level set is not on this device")]
    MissingLevels,
}
