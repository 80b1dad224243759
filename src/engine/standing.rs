//! How well a round has done. `view/standing.rs` puts that into words.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// What tells how well a mode was won. In all but `Points`, every win has the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Points,
    Margin,
    Moves,
    Time,
}

/// What ranks two wins with the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    /// The player's points less the opponent's.
    Margin(i32),
    Moves(u32),
    /// Milliseconds of play.
    Time(u32),
}

/// What records, races, medals, results and shares compare and show. The better of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub measure: Measure,
    /// It never falls during a round.
    pub score: u32,
    /// Only a win has one.
    pub tiebreak: Option<Tiebreak>,
}

/// A [`Standing`] as it is stored. The options that are stored with it give its measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackedStanding {
    pub score: u32,
    /// A margin, or negated moves or milliseconds, so that the greater is always the better.
    pub tiebreak: Option<i32>,
}

impl Standing {
    pub fn pack(self) -> PackedStanding {
        let tiebreak = self.tiebreak.map(|tiebreak| match tiebreak {
            Tiebreak::Margin(margin) => margin,
            Tiebreak::Moves(taken) | Tiebreak::Time(taken) => 0_i32.saturating_sub_unsigned(taken),
        });
        PackedStanding { score: self.score, tiebreak }
    }

    pub fn unpack(packed: PackedStanding, measure: Measure) -> Self {
        let tiebreak = packed.tiebreak.map(|number| match (measure, number) {
            (Measure::Margin, _) | (Measure::Points, 1..) => Tiebreak::Margin(number),
            (Measure::Moves, _) => Tiebreak::Moves(number.unsigned_abs()),
            (Measure::Time | Measure::Points, _) => Tiebreak::Time(number.unsigned_abs()),
        });
        Self { measure, score: packed.score, tiebreak }
    }
}

impl Ord for Standing {
    fn cmp(&self, other: &Self) -> Ordering {
        self.pack().cmp(&other.pack())
    }
}

impl PartialOrd for Standing {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
