//! How a round compares with the one that it races.

use std::cmp::Ordering;

use strum::IntoStaticStr;

use crate::engine::Standing;

/// The player's side of a race. The names are those of `[data-race]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RaceVerdict {
    Won,
    Lost,
    Tied,
}

/// A race as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub own: Standing,
    pub to_beat: Standing,
    /// Points ahead of the ghost at this moment, in a mode that has one.
    pub lead: Option<i64>,
}

impl Race {
    pub fn verdict(self) -> RaceVerdict {
        match self.own.cmp(&self.to_beat) {
            Ordering::Greater => RaceVerdict::Won,
            Ordering::Less => RaceVerdict::Lost,
            Ordering::Equal => RaceVerdict::Tied,
        }
    }

    pub fn is_decided_by_tiebreak(self) -> bool {
        self.own.score == self.to_beat.score && self.own != self.to_beat
    }
}
