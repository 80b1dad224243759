//! The twists of Mix. To add one, give it a variant and a file that implements [`Effect`].

mod flee;
mod flip;
mod fog;
mod gold;
mod key;
mod poison;
mod portal;
mod walls;

use enumset::{EnumSet, EnumSetType};
use strum::{IntoStaticStr, VariantArray};

pub use self::portal::twin;
use super::picture::Look;
use super::{Item, Snake};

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
    Fog,
}

pub type Twists = EnumSet<Twist>;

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
