//! How hard a run is.

/// From 1 to 5. Each tier adds a handicap to those of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier(u32);

impl Tier {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(5);

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&tier| tier > self)
    }

    pub(super) fn speed_factor(self) -> f64 {
        if self.0 >= 2 { 1.05 } else { 1.0 }
    }

    /// Of a wall or a boss that takes this many at the first tier.
    pub(super) fn hits(self, usual: u32) -> u32 {
        if self.0 >= 3 { usual * 5 / 4 } else { usual }
    }

    pub(super) fn has_sinking_walls(self) -> bool {
        self.0 >= 4
    }

    pub(super) fn paddle_factor(self) -> f64 {
        if self.0 >= 5 { 0.9 } else { 1.0 }
    }
}
