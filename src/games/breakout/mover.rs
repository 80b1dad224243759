//! What falls or is shot, and bounces off nothing.

use glam::DVec2;

/// Its centre now, and a step ago.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub centre: DVec2,
    pub previous: DVec2,
}

impl Mover {
    pub(super) fn at(centre: DVec2) -> Self {
        Self { centre, previous: centre }
    }

    pub(super) fn moved(self, by: DVec2) -> Self {
        Self { centre: self.centre + by, previous: self.centre }
    }
}
