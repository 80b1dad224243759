//! What lies on the board to be eaten or avoided.

use strum::IntoStaticStr;

use super::Cell;

/// What an [`Item`] is. The names are classes of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Food,
    /// Food that is waiting for its key.
    Locked,
    Key,
    Poison,
    Gold,
    /// A level's way out, once it is open.
    Exit,
}

impl Kind {
    pub fn grows(self) -> bool {
        matches!(self, Self::Food | Self::Gold)
    }

    pub fn is_hazard(self) -> bool {
        matches!(self, Self::Locked | Self::Poison)
    }
}

/// One thing on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// Stays the same when it moves or is unlocked.
    pub id: u32,
    pub cell: Cell,
    pub kind: Kind,
    /// The serving that it belongs to, counted from 0: a food, with its twin, key and poison. When
    /// the food is eaten the rest goes too, and the serving is laid out anew.
    pub serving: Option<usize>,
    /// The moves until it vanishes, if it does.
    pub moves_left: Option<usize>,
}

impl Item {
    /// What is left of a dead snake.
    pub fn is_scrap(self) -> bool {
        self.kind == Kind::Food && self.serving.is_none()
    }

    /// Whether it casts a cross of light.
    pub fn shines(self) -> bool {
        self.kind != Kind::Poison && !self.is_scrap()
    }
}
