//! Seeking in a replay.

use std::rc::Rc;

use super::{Keyframes, Replay, Simulation};
use crate::codec::FormatError;
use crate::engine::{Game, Options, Standing};
use crate::route::ReplayMode;

/// In the units of [`Game::step_cost`]: some milliseconds, so that no replay freezes the page as it loads.
pub const WORK_PER_SLICE: usize = 6144;

/// A replay with the game's state at regular steps, so that any step is quick to reach.
#[derive(Clone)]
pub struct ReplayIndex<G: Game> {
    pub replay: Rc<Replay>,
    pub config: G::Config,
    pub keyframes: Keyframes<G>,
    end: Simulation<G>,
}

impl<G: Game> ReplayIndex<G> {
    /// Holds only the first state. [`Self::index_more`] adds the rest.
    pub fn new(replay: Rc<Replay>) -> Result<Self, FormatError> {
        let mut config = replay.read_config::<G>()?;
        config.attach(&replay.attachment, ReplayMode::Replay)?;
        Ok(Self::with_config(replay, config))
    }

    /// For a `config` that already has its attachment.
    pub fn with_config(replay: Rc<Replay>, config: G::Config) -> Self {
        let start = Simulation::new(&config, replay.rules, replay.seed);
        Self::starting_from(start, replay, config)
    }

    /// The part of a replay that comes after `start`, which is one of its states.
    pub fn starting_from(start: Simulation<G>, replay: Rc<Replay>, config: G::Config) -> Self {
        Self { replay, config, keyframes: Keyframes::new(start.clone()), end: start }
    }

    /// The last state that has been indexed.
    pub fn end(&self) -> &Simulation<G> {
        &self.end
    }

    /// What its challenge claims, or else how the round stands.
    pub fn standing(&self) -> Standing {
        let played = self.end.game.standing();
        self.replay.claim().map_or(played, |claim| Standing::unpack(claim, played.measure))
    }

    /// This many steps, in thousandths of the replay.
    pub fn thousandths(&self, steps: usize) -> u32 {
        (steps as u64 * 1000 / self.length().max(1) as u64) as u32
    }

    /// Inputs after the end of the game do not count, once that end is known.
    fn length(&self) -> usize {
        if self.is_complete() { self.end().steps } else { self.replay.inputs.len() }
    }

    pub fn is_complete(&self) -> bool {
        self.input(self.end()).is_none()
    }

    pub fn index_more(&mut self) {
        let mut work = 0;
        while work < WORK_PER_SLICE
            && let Some(input) = self.input(&self.end)
        {
            work += self.end.game.step_cost();
            self.end.step(input, &mut Vec::new());
            self.keyframes.note(&self.end);
        }
    }

    /// The state after `step` steps, or at the end if that comes first.
    pub fn at(&self, step: usize) -> Simulation<G> {
        self.keyframes.at(step, &self.replay.inputs)
    }

    /// The recorded input for the next step, unless the replay ends here.
    pub fn input(&self, simulation: &Simulation<G>) -> Option<G::Input> {
        simulation.next_in(&self.replay.inputs)
    }
}
