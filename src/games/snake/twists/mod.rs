//! The twists of Mix. To add one, give it a variant and a file that implements [`TwistHooks`].

mod flee;
mod flip;
mod gold;
mod hooks;
mod key;
mod poison;
mod portal;
mod twist;
mod walls;

use hooks::TwistHooks;
pub use portal::twin;
pub use twist::{Twist, Twists};

use super::SnakeGame;

impl Twist {
    fn hooks(self) -> Option<&'static dyn TwistHooks> {
        Some(match self {
            Self::Portal => &portal::Portal,
            Self::Walls => &walls::Walls,
            Self::Poison => &poison::Poison,
            Self::Gold => &gold::Gold,
            Self::Flip => &flip::Flip,
            Self::Flee => &flee::Flee,
            Self::Key => &key::Key,
            Self::Fog => return None,
        })
    }
}

impl SnakeGame {
    pub(super) fn twists(&self) -> impl Iterator<Item = &'static dyn TwistHooks> + use<> {
        self.rules.twists.iter().filter_map(Twist::hooks)
    }
}
