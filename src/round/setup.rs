//! What a link asks for.

use std::rc::Rc;

use crate::engine::{Options, Playable, Seed};
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::SnakeGame;
use crate::route::{GameId, LinkError, Query, Reader};

/// A game's options, with the parts of a link that every game shares.
#[derive(Clone, PartialEq)]
pub struct Setup<G: Playable> {
    pub config: Rc<G::Config>,
    /// The latest version, except in a round that was recorded under an older one.
    pub rules: u32,
    /// Without one, every round draws a fresh seed.
    pub seed: Option<Seed>,
    pub autopilot: bool,
}

impl<G: Playable> Setup<G> {
    /// Always gives something playable, along with the first thing that was wrong.
    pub fn read(query: &Query) -> (Self, Option<LinkError>) {
        let mut link = Reader::new(query);
        let config = Rc::new(G::Config::read(&mut link));
        let setup = Self {
            rules: config.latest_rules(),
            config,
            seed: link.number("seed", 0..=Seed::MAX),
            autopilot: link.flag("autopilot"),
        };
        (setup, link.finish())
    }

    pub(super) fn with_latest_rules(&self) -> Self {
        Self { rules: self.config.latest_rules(), ..self.clone() }
    }

    /// The part of the link that stays when the player picks other options.
    pub fn extras(&self) -> Query {
        let mut query = Query::default();
        if let Some(seed) = self.seed {
            query = query.with("seed", &seed.to_string());
        }
        query.with_flag("autopilot", self.autopilot)
    }
}

/// The version of the rules that a new round with these options plays by.
pub fn latest_rules(game: GameId, options: &Query) -> u32 {
    match game {
        GameId::Snake => Setup::<SnakeGame>::read(options).0.rules,
        GameId::Pong => Setup::<Pong>::read(options).0.rules,
        GameId::Breakout => Setup::<Breakout>::read(options).0.rules,
    }
}
