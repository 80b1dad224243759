//! Game time, which the moves alone decide, so that a replay proves it.

/// The scores at which the time is noted.
pub const SPLIT_SCORES: [u32; 4] = [10, 25, 50, 100];

/// All times are in milliseconds of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    pub elapsed: u32,
    /// When each of [`SPLIT_SCORES`] was first reached.
    pub splits: [Option<u32>; 4],
}

impl Stopwatch {
    pub(super) fn advance(&mut self, period: u32, score: u32) {
        self.elapsed = self.elapsed.saturating_add(period);
        for (split, at) in self.splits.iter_mut().zip(SPLIT_SCORES) {
            if score >= at {
                split.get_or_insert(self.elapsed);
            }
        }
    }
}
