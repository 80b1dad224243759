//! The ladder's rungs. `computer/styles.rs` says how each opponent plays.

use strum::VariantArray;

use super::Court;
use crate::engine::Place;

/// The margins of a win that earn one, two and three stars.
pub const STAR_MARGINS: [u32; 3] = [1, 3, 5];

/// From the lowest, and named for its opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Rung {
    #[default]
    Pip,
    Moss,
    Ribbit,
    Gale,
    Digby,
    Tusk,
    Echo,
    Nova,
}

impl Rung {
    pub const TOP: Self = Self::Nova;

    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self.number()).copied()
    }

    pub fn court(self) -> Court {
        match self {
            Self::Pip => Court::Practice,
            Self::Moss => Court::Shrinking,
            Self::Ribbit => Court::Bumpers,
            Self::Gale => Court::Wind { way: 1.0 },
            Self::Digby => Court::TwoBalls,
            Self::Tusk => Court::WHOLE_WALL,
            Self::Echo => Court::Portals,
            Self::Nova => Court::Whirl,
        }
    }

    pub fn place(self) -> Place {
        match self {
            Self::Pip | Self::Moss => Place::Meadow,
            Self::Ribbit | Self::Gale => Place::Marsh,
            Self::Digby | Self::Tusk => Place::Vaults,
            Self::Echo => Place::Mirrors,
            Self::Nova => Place::Night,
        }
    }

    /// Units a second.
    pub(super) fn serve_speed(self) -> f64 {
        match self {
            Self::Pip => 235.0,
            Self::Moss => 280.0,
            Self::Ribbit | Self::Gale | Self::Tusk | Self::Echo => 300.0,
            Self::Digby => 225.0,
            Self::Nova => 320.0,
        }
    }
}
