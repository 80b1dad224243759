//! How people and the computer play a game.

use super::{Direction, Game, Gesture, Input, Seat};

/// What one seat does in one step of `G`.
pub type Move<G> = <<G as Game>::Input as Input>::Move;

/// A game that people and the computer can play. A replay needs only [`Game`].
pub trait Playable: Game {
    type Controls: Controls<Self>;
    type Bot: Bot<Self>;

    fn seating(&self) -> Seating;
}

/// The players take the first seats, and the computer the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub players: usize,
    pub seats: usize,
}

/// Turns one player's gestures, which come at any time, into one move per step.
pub trait Controls<G: Game>: Clone + Default {
    fn handle(&mut self, game: &G, seat: Seat, gesture: Gesture);
    fn next_move(&mut self, game: &G, seat: Seat) -> Move<G>;
    fn after_step(&mut self, _game: &G, _seat: Seat) {}

    /// The turn that is waiting for its step, in a game that is steered by turns.
    fn next_turn(&self) -> Option<Direction> {
        None
    }

    /// Whether the player has made the move for which a game that has no clock is waiting.
    fn has_move(&self) -> bool {
        self.next_turn().is_some()
    }

    /// Whether the next step is fatal, although a turn could still come and prevent that.
    fn needs_turn(&self, _game: &G, _seat: Seat) -> bool {
        false
    }
}

/// The computer in one seat: an opponent, or the autopilot in a player's place.
pub trait Bot<G: Game>: Clone + Default {
    fn next_move(&mut self, game: &G, seat: Seat) -> Move<G>;
}
