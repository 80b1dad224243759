//! Seeking in a replay.

use std::rc::Rc;

use super::{Replay, Simulation};
use crate::codec::FormatError;
use crate::engine::{Game, Input, Options};
use crate::route::ReplayMode;

const STEPS_BETWEEN_KEYFRAMES: usize = 1024;
/// In the units of [`Game::step_cost`]: some milliseconds, so that no replay freezes the page as it loads.
const WORK_PER_SLICE: usize = 6144;

/// A replay with the game's state at regular steps, so that any step is quick to reach.
#[derive(Clone)]
pub struct ReplayIndex<G: Game> {
    pub replay: Rc<Replay>,
    pub config: G::Config,
    /// Never empty.
    keyframes: Vec<Simulation<G>>,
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
        Self { replay, config, keyframes: vec![start.clone()], end: start }
    }

    /// The last state that has been indexed.
    pub fn end(&self) -> &Simulation<G> {
        &self.end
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
            if self.end.steps.is_multiple_of(STEPS_BETWEEN_KEYFRAMES) {
                self.keyframes.push(self.end.clone());
            }
        }
    }

    /// The state after `step` steps, or at the end if that comes first.
    pub fn at(&self, step: usize) -> Simulation<G> {
        let keyframe = (step / STEPS_BETWEEN_KEYFRAMES).min(self.keyframes.len() - 1);
        let mut simulation = self.keyframes[keyframe].clone();
        while simulation.steps < step
            && let Some(input) = self.input(&simulation)
        {
            simulation.step(input, &mut Vec::new());
        }
        simulation
    }

    /// The recorded input for the next step, unless the replay ends here.
    pub fn input(&self, simulation: &Simulation<G>) -> Option<G::Input> {
        if simulation.game.outcome().is_some() {
            return None;
        }
        self.replay.inputs.get(simulation.steps).map(G::Input::unpack)
    }
}
