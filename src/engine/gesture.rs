//! What a player does, whatever the device.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Straight on, to the right and to the left.
    pub fn and_turns(self) -> [Self; 3] {
        [0, 1, 3].map(|quarters| self.turned(quarters))
    }

    /// Turned clockwise by this many quarter turns.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self::VARIANTS[(self as usize + quarters) % 4]
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }
}

/// Whose controls were used: the arrows are the first player's and the letter keys the second's.
/// A lone player may use either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

/// A move by a player, from any device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Player, Direction),
    /// A key is down that was pressed earlier, or on a menu.
    Hold(Player, Direction),
    Release(Player, Direction),
    ReleaseAll,
    Swipe(Player, Direction),
    /// The mouse's position, as a fraction of the board's width. It may lie outside 0 to 1.
    PointAt(f64),
    /// The sideways movement of a finger, or of the mouse with its button down, as a fraction of the board's width.
    Drag(Player, f64),
    /// A click, a tap or Space.
    Act,
    /// Takes an offer to move on.
    Skip,
}

impl Gesture {
    /// The same gesture on a board that is shown turned a quarter clockwise.
    #[must_use]
    pub fn on_turned_board(self) -> Self {
        match self {
            Self::Press(player, direction) => Self::Press(player, direction.turned(3)),
            Self::Hold(player, direction) => Self::Hold(player, direction.turned(3)),
            Self::Release(player, direction) => Self::Release(player, direction.turned(3)),
            Self::Swipe(player, direction) => Self::Swipe(player, direction.turned(3)),
            other => other,
        }
    }
}
