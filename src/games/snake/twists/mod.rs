//! The twists of Mix. To add one, give it a variant and a file that implements [`Effect`].

mod flee;
mod flip;
mod fog;
mod gold;
mod key;
mod poison;
mod portal;
mod walls;

use strum::{IntoStaticStr, VariantArray};

pub use self::portal::twin;
use super::picture::Look;
use super::{Item, Snake};

/// Twists act in this order, and are written in it in links and in the names of records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Twist {
    Portal,
    Walls,
    Poison,
    Gold,
    Flip,
    Flee,
    Key,
    Fog,
}

impl Twist {
    fn effect(self) -> &'static dyn Effect {
        match self {
            Self::Portal => &portal::Portal,
            Self::Walls => &walls::Walls,
            Self::Poison => &poison::Poison,
            Self::Gold => &gold::Gold,
            Self::Flip => &flip::Flip,
            Self::Flee => &flee::Flee,
            Self::Key => &key::Key,
            Self::Fog => &fog::Fog,
        }
    }
}

/// The moments at which a twist can act, in the order in which a step reaches them.
pub(super) trait Effect {
    /// Milliseconds to add before the next move.
    fn pause(&self, _world: &Snake) -> u32 {
        0
    }

    /// Whether running into the item kills.
    fn blocks(&self, _world: &Snake, _item: Item) -> bool {
        false
    }

    /// The head has moved onto the item, which is gone.
    fn on_eat(&self, _world: &mut Snake, _item: Item) {}

    /// The snake has made a move, and lives.
    fn on_move(&self, _world: &mut Snake) {}

    /// The food of a new serving has been placed.
    fn on_serve(&self, _world: &mut Snake, _serving: usize) {}

    /// A food has been eaten, and the next has been served.
    fn after_meal(&self, _world: &mut Snake) {}

    /// The grid is about to be shown.
    fn on_paint(&self, _world: &Snake, _looks: &mut [Look]) {}
}

impl Snake {
    pub(super) fn twists(&self) -> impl Iterator<Item = &'static dyn Effect> + use<> {
        self.config.rules.twists.iter().map(Twist::effect)
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists(u32);

impl Twists {
    pub const NONE: Self = Self(0);

    pub fn of(twists: &[Twist]) -> Self {
        twists.iter().copied().collect()
    }

    pub fn contains(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u32 != 0
    }

    #[must_use]
    pub fn toggled(self, twist: Twist) -> Self {
        Self(self.0 ^ 1 << twist as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::VARIANTS.iter().copied().filter(move |&twist| self.contains(twist))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u32))
    }
}
