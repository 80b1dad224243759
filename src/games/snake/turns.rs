//! What one step consumes: a turn for each snake.

use strum::VariantArray;

use super::MOST_SNAKES;
use crate::engine::{Direction, Input, PackedInput, Seat};

/// `None` goes straight on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turns(pub [Option<Direction>; MOST_SNAKES]);

impl Turns {
    /// A turn of the first snake alone.
    pub fn first(turn: Direction) -> Self {
        Self([Some(turn), None, None, None])
    }
}

impl Input for Turns {
    type Move = Option<Direction>;

    fn get(self, seat: Seat) -> Self::Move {
        self.0[seat]
    }

    fn set(&mut self, seat: Seat, turn: Self::Move) {
        self.0[seat] = turn;
    }

    /// The first half is the first snake's turn, and the second has the others' as digits in base 5.
    fn pack(self) -> PackedInput {
        let [a, b, c, d] = self.0.map(|turn| turn.map_or(0, |turn| turn as i16 + 1));
        [a, b + 5 * c + 25 * d]
    }

    fn unpack([first, others]: PackedInput) -> Self {
        let digits = [first, others % 5, others / 5 % 5, others / 25];
        Self(digits.map(|digit| Direction::VARIANTS.get((digit as usize).wrapping_sub(1)).copied()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_turns_has_a_packing_of_its_own() {
        for packed in (0..5).flat_map(|first| (0..125).map(move |others| [first, others])) {
            assert_eq!(Turns::unpack(packed).pack(), packed);
        }
        assert_eq!(Turns::first(Direction::Left).pack(), [4, 0]);
        assert_eq!(Turns::unpack([i16::MAX, i16::MIN]), Turns::default());
    }
}
