//! What one step consumes.

use std::ops::Range;

use crate::engine::{Input, PackedInput, Seat};

/// It is added to the slide of a move that swings. No slide is longer than the court is wide.
const SWING: i16 = 1024;
const SWINGS: Range<i16> = SWING / 2..SWING * 3 / 2;

/// What one paddle does in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    /// In whole units.
    pub slide: i16,
    /// The player presses, in order to smash.
    pub swings: bool,
}

impl Move {
    pub fn sliding(slide: i16) -> Self {
        Self { slide, swings: false }
    }
}

/// The bottom paddle's, then the top one's.
pub type Moves = [Move; 2];

impl Input for Moves {
    type Move = Move;

    fn get(self, seat: Seat) -> Move {
        self[seat]
    }

    fn set(&mut self, seat: Seat, chosen: Move) {
        self[seat] = chosen;
    }

    fn pack(self) -> PackedInput {
        self.map(|Move { slide, swings }| if swings { slide + SWING } else { slide })
    }

    fn unpack(packed: PackedInput) -> Self {
        packed.map(|value| {
            let swings = SWINGS.contains(&value);
            Move { slide: if swings { value - SWING } else { value }, swings }
        })
    }
}
