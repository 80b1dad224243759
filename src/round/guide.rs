//! The computer's next moves, which a hint draws.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::engine::{Bot, Input, Playable};

const MOVES_AHEAD: usize = 10;

/// The states that the computer would play through. They hold for as long as the player follows them.
#[derive(Clone)]
pub struct Guide<G: Playable> {
    bot: G::Bot,
    ahead: VecDeque<Rc<G>>,
}

impl<G: Playable> Guide<G> {
    pub(super) fn from(game: &Rc<G>) -> Self {
        let mut guide = Self { bot: G::Bot::default(), ahead: VecDeque::new() };
        guide.look_ahead(game);
        guide
    }

    /// The nearest first.
    pub fn states(&self) -> impl Iterator<Item = &G> {
        self.ahead.iter().map(Rc::as_ref)
    }

    pub(super) fn after_step(&mut self, game: &Rc<G>) {
        if self.ahead.pop_front().as_ref() == Some(game) {
            self.look_ahead(game);
        } else {
            *self = Self::from(game);
        }
    }

    fn look_ahead(&mut self, present: &Rc<G>) {
        while self.ahead.len() < MOVES_AHEAD {
            let mut game = G::clone(self.ahead.back().unwrap_or(present));
            if game.outcome().is_some() {
                return;
            }
            let mut input = G::Input::default();
            input.set(0, self.bot.next_move(&game, 0));
            game.step(input, &mut Vec::new());
            self.ahead.push_back(Rc::new(game));
        }
    }
}
