//! How well the rivals play.

use strum::{IntoStaticStr, VariantArray};

/// The `opponent` option of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Easy,
    Normal,
    Hard,
    Master,
}
