//! What a player does, whatever the device.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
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

    /// The way on the screen, where the board may be shown `turned` a quarter clockwise.
    #[must_use]
    pub fn on_screen(self, turned: bool) -> Self {
        if turned { self.turned(1) } else { self }
    }

    /// The reverse of [`Self::on_screen`].
    #[must_use]
    pub fn on_board(self, turned: bool) -> Self {
        if turned { self.turned(3) } else { self }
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

/// Which controls were used. The first are the arrows, the first gamepad and the lower half of the
/// board. The second are the letter keys, the second gamepad and the upper half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Controller {
    First,
    Second,
}

/// A move by a player, from any device.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gesture {
    Press(Controller, Direction),
    /// A key is down that was pressed earlier, or on a menu.
    Hold(Controller, Direction),
    Release(Controller, Direction),
    ReleaseAll,
    Swipe(Controller, Direction),
    /// A quick stroke up or down, even one that is also going sideways or follows another the same way.
    Flick(Controller, Direction),
    /// The mouse's position, as a fraction of the board's width. It may lie outside 0 to 1.
    PointAt(f64),
    /// The sideways movement of a finger, or of the mouse with its button down, as a fraction of the board's width.
    Drag(Controller, f64),
    /// A click or Space.
    Act,
    /// A finger's tap or a gamepad's A. It does what `Act` does, and tells whose it is.
    Tap(Controller),
    /// Takes an offer to move on.
    Skip,
    /// Picks what is at this place, in a menu that the game waits for.
    Choose(u8),
}

impl Gesture {
    /// `None` for a gesture that two players could not tell apart.
    pub fn controller(self) -> Option<Controller> {
        match self {
            Self::Press(controller, _)
            | Self::Hold(controller, _)
            | Self::Release(controller, _)
            | Self::Swipe(controller, _)
            | Self::Flick(controller, _)
            | Self::Drag(controller, _)
            | Self::Tap(controller) => Some(controller),
            Self::ReleaseAll | Self::PointAt(_) | Self::Act | Self::Skip | Self::Choose(_) => None,
        }
    }
    /// Whether it only tells which keys are down, which matters even while nothing is being played.
    pub fn is_key_state(self) -> bool {
        matches!(self, Self::Hold(..) | Self::Release(..) | Self::ReleaseAll)
    }

    /// The same gesture on a board that is shown turned a quarter clockwise.
    #[must_use]
    pub fn on_turned_board(self) -> Self {
        match self {
            Self::Press(controller, direction) => Self::Press(controller, direction.turned(3)),
            Self::Hold(controller, direction) => Self::Hold(controller, direction.turned(3)),
            Self::Release(controller, direction) => Self::Release(controller, direction.turned(3)),
            Self::Swipe(controller, direction) => Self::Swipe(controller, direction.turned(3)),
            other => other,
        }
    }
}
