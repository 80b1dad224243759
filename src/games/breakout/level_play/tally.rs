//! How well a level was cleared.

use crate::games::court::STEPS_PER_SECOND;

const CLEARED_POINTS: u32 = 1000;
const FLAWLESS_POINTS: u32 = 3000;
const POINTS_PER_SECOND_SAVED: u32 = 200;
/// The par is this many seconds, and half a second for each hit that the wall takes.
const PAR_SECONDS: u32 = 25;

/// What a level's stars and bonus points are worked out from. Times are in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Counted from 0.
    pub level: usize,
    /// With a ball in play.
    pub steps: u32,
    pub par: u32,
    pub has_lost_a_life: bool,
    pub best_multiplier: u32,
}

impl Tally {
    pub(super) fn new(level: usize, hits: u32) -> Self {
        let par = (PAR_SECONDS + hits / 2) * STEPS_PER_SECOND;
        Self { level, steps: 0, par, has_lost_a_life: false, best_multiplier: 1 }
    }

    /// The points for clearing the level, for losing no life, and for meeting the par. Each that is
    /// earned is a star.
    pub fn bonuses(self) -> [Option<u32>; 3] {
        let seconds_saved = self.par.checked_sub(self.steps).map(|steps| steps / STEPS_PER_SECOND);
        [
            Some(CLEARED_POINTS),
            (!self.has_lost_a_life).then_some(FLAWLESS_POINTS),
            seconds_saved.map(|seconds| (seconds + 1) * POINTS_PER_SECOND_SAVED),
        ]
    }

    /// The whole seconds of game time that it took. Each one under the par earns points.
    pub fn seconds(self) -> u32 {
        self.steps.saturating_sub(1) / STEPS_PER_SECOND
    }

    pub fn par_seconds(self) -> u32 {
        self.par / STEPS_PER_SECOND
    }

    pub fn stars(self) -> u32 {
        self.bonuses().iter().flatten().count() as u32
    }
}
