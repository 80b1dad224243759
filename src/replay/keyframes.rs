//! A game's state at regular steps, so that any step is quick to reach.

use std::rc::Rc;

use super::input_log::InputLog;
use super::simulation::Simulation;
use crate::engine::Game;

const STEPS_APART: usize = 1024;

/// Never empty, and cheap to clone.
#[derive(Clone)]
pub struct Keyframes<G>(Rc<Vec<Simulation<G>>>);

impl<G: Game> Keyframes<G> {
    pub fn new(first: Simulation<G>) -> Self {
        Self(Rc::new(vec![first]))
    }

    /// To be called after every step.
    pub fn note(&mut self, simulation: &Simulation<G>) {
        if simulation.steps.is_multiple_of(STEPS_APART) {
            Rc::make_mut(&mut self.0).push(simulation.clone());
        }
    }

    /// Those up to `step`, for a round that goes on differently from there.
    #[must_use]
    pub fn until(&self, step: usize) -> Self {
        Self(Rc::new(self.0[..=self.last_up_to(step)].to_vec()))
    }

    /// The state after `step` steps, or the nearest that the keyframes and the `inputs` reach.
    pub fn at(&self, step: usize, inputs: &InputLog) -> Simulation<G> {
        let mut simulation = self.0[self.last_up_to(step)].clone();
        while simulation.steps < step
            && let Some(input) = simulation.next_in(inputs)
        {
            simulation.step(input, &mut Vec::new());
        }
        simulation
    }

    fn last_up_to(&self, step: usize) -> usize {
        self.0.partition_point(|keyframe| keyframe.steps <= step).saturating_sub(1)
    }
}
