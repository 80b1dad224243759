//! Playing a game without a round.

use tricade::engine::{Bot, Input, Playable};

pub trait Autoplay<G: Playable>: Bot<G> {
    /// The computer's move in every seat.
    fn autopilot(&mut self, game: &G) -> G::Input {
        let mut input = G::Input::default();
        (0..game.seating().seats).for_each(|seat| input.set(seat, self.next_move(game, seat)));
        input
    }
}

impl<G: Playable, B: Bot<G>> Autoplay<G> for B {}
