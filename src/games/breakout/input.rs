//! What one step consumes.

use crate::engine::{self, PackedInput, Seat};

/// What a player can do in a step besides moving the paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Launch,
    MoveOn,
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
        [self.slide, self.action.map_or(0, |action| action as i16 + 1)]
    }

    fn unpack([slide, action]: PackedInput) -> Self {
        let action = match action {
            1 => Some(Action::Launch),
            2 => Some(Action::MoveOn),
            _ => None,
        };
        Self { slide, action }
    }
}
