//! What a link asks for.

use crate::engine::{Game, Options, Seed};
use crate::route::{LinkError, Query, Reader};

#[derive(Clone)]
pub struct Setup<G: Game> {
    pub config: G::Config,
    /// Without one, every round draws a fresh seed.
    pub seed: Option<Seed>,
}

impl<G: Game> Setup<G> {
    /// Always gives something playable, along with the first thing that was wrong.
    pub fn read(query: &Query) -> (Self, Option<LinkError>) {
        let mut link = Reader::new(query);
        let setup =
            Self { config: G::Config::read(&mut link), seed: link.number("seed", 0..=Seed::MAX) };
        (setup, link.finish())
    }
}
