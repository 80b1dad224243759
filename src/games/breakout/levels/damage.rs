//! What can be wrong with a level file.

/// What is wrong at a line of a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Expected(&'static str),
    /// The grid above ends before the row of this number.
    MissingRow(usize),
    ExtraRow,
    CutShort,
    TooManyLevels,
}

/// The line at which reading stopped, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub line: usize,
    pub cause: Cause,
}
