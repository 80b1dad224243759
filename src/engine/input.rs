//! What one step consumes.

/// A place in a game for someone who plays: a snake or a paddle. Counted from 0.
pub type Seat = usize;

/// One step's input, as a replay stores it.
pub type PackedInput = [i16; 2];

/// A move from each seat.
pub trait Input: Copy + Eq + Default {
    type Move: Copy;

    fn get(self, seat: Seat) -> Self::Move;
    fn set(&mut self, seat: Seat, chosen: Self::Move);
    fn pack(self) -> PackedInput;
    /// Any value gives some input, since it may come from a link.
    fn unpack(packed: PackedInput) -> Self;
}
