//! The names of the twists.

use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

/// Twists act in this order, and are written in it in links and in the names of records.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Twist {
    Portal,
    Walls,
    Poison,
    Gold,
    Flip,
    Flee,
    Key,
    /// Changes what is shown, and no rule.
    Fog,
}

pub type Twists = EnumSet<Twist>;
