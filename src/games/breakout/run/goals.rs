//! The feats that unlock perks.

use strum::VariantArray;

/// Something that is counted in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mark {
    WallsCleared,
    /// Cleared with no life lost.
    CleanWalls,
    BallsAtOnce,
    /// Broken between two touches of the paddle.
    BricksInAFlight,
    TipReturns,
    Coins,
    Points,
    PerkLevel,
}

/// A mark to reach within one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(pub Mark, pub u32);

/// The highest that each mark has been.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks([u32; Mark::VARIANTS.len()]);

impl Marks {
    pub fn get(&self, mark: Mark) -> u32 {
        self.0[mark as usize]
    }

    pub fn meet(&self, Goal(mark, least): Goal) -> bool {
        self.get(mark) >= least
    }

    pub(super) fn raise(&mut self, mark: Mark, value: u32) {
        self.0[mark as usize] = self.get(mark).max(value);
    }

    pub(super) fn count(&mut self, mark: Mark) {
        self.0[mark as usize] += 1;
    }
}
