//! A replay that has been played through once, keeping states to seek from.

use std::rc::Rc;

use super::{FormatError, Replay, Run, Setup};
use crate::engine::{Game, Options};

const STEPS_BETWEEN_KEYFRAMES: usize = 1024;
/// A few milliseconds of work, so that a long replay loads without freezing the page.
const KEYFRAMES_PER_WIND: usize = 6;

#[derive(Clone)]
pub struct Reel<G: Game> {
    pub replay: Rc<Replay>,
    pub config: G::Config,
    /// Never empty. The last is as far as it has been wound.
    keyframes: Vec<Rc<Run<G>>>,
}

impl<G: Game> Reel<G> {
    pub fn new(replay: Rc<Replay>) -> Result<Self, FormatError> {
        let (Setup { mut config, .. }, error) = Setup::<G>::read(&replay.options);
        // The checksum held, so options that this release does not know come from a later one.
        if replay.rules > G::RULES || error.is_some() {
            return Err(FormatError::Newer);
        }
        config
            .attach(&replay.attachment)
            .filter(|()| replay.game == G::ID)
            .ok_or(FormatError::Altered)?;
        Ok(Self { keyframes: vec![Rc::new(Run::new(&config, replay.seed))], config, replay })
    }

    pub fn end(&self) -> &Run<G> {
        &self.keyframes[self.keyframes.len() - 1]
    }

    pub fn is_wound(&self) -> bool {
        self.input(self.end()).is_none()
    }

    /// Plays some more of the tape.
    pub fn wind(&mut self) {
        for _ in 0..KEYFRAMES_PER_WIND {
            if !self.is_wound() {
                self.keyframes.push(Rc::new(self.at(self.end().steps + STEPS_BETWEEN_KEYFRAMES)));
            }
        }
    }

    /// The state after `step` steps, or at the end if that comes first.
    pub fn at(&self, step: usize) -> Run<G> {
        let mut run = Run::clone(
            &self.keyframes[(step / STEPS_BETWEEN_KEYFRAMES).min(self.keyframes.len() - 1)],
        );
        while run.steps < step && self.advance(&mut run) {}
        run
    }

    /// Returns whether there was a step left to take.
    pub fn advance(&self, run: &mut Run<G>) -> bool {
        self.input(run).map(|input| run.step(input, &mut Vec::new())).is_some()
    }

    pub fn input(&self, run: &Run<G>) -> Option<G::Input> {
        self.replay.tape.get(run.steps).filter(|_| run.game.outcome().is_none()).map(G::unpack)
    }
}
