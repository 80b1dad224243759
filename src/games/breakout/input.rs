//! What one step consumes.

use crate::engine::{self, PackedInput, Seat};

/// What a player can do in a step besides moving the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Launch,
    /// To the next level, or in a run to the fresh set of perks.
    MoveOn,
    /// The perk at this place in a run's offer.
    Choose(u8),
}

/// One step's move of the paddle, in whole units, and its action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub slide: i16,
    pub action: Option<Action>,
}

/// There is one seat, so its move is the whole input.
impl engine::Input for Input {
    type Move = Self;

    fn get(self, _: Seat) -> Self {
        self
    }

    fn set(&mut self, _: Seat, chosen: Self) {
        *self = chosen;
    }

    fn pack(self) -> PackedInput {
        let action = match self.action {
            None => 0,
            Some(Action::Launch) => 1,
            Some(Action::MoveOn) => 2,
            Some(Action::Choose(place)) => 3 + i16::from(place),
        };
        [self.slide, action]
    }

    fn unpack([slide, action]: PackedInput) -> Self {
        let action = match action {
            1 => Some(Action::Launch),
            2 => Some(Action::MoveOn),
            3..=5 => Some(Action::Choose(action as u8 - 3)),
            _ => None,
        };
        Self { slide, action }
    }
}
