//! A round that is stepped from outside, as a live match is, and only shown through [`Round`].

use super::{EventLog, Phase, Pilot, Round, RoundStart, Seats, Setup};
use crate::engine::Playable;
use crate::replay::{InputLog, Simulation};

/// The parts of a round that change in play.
pub struct Moment<G: Playable> {
    pub phase: Phase,
    /// A multiple of real time.
    pub speed: u32,
    pub simulation: Simulation<G>,
    pub seats: Seats<G>,
    pub inputs: InputLog,
    pub events: EventLog,
}

impl<G: Playable> Round<G> {
    /// Before its first step.
    pub fn driven(setup: Setup<G>, id: u32) -> Self {
        Self::new(setup, Pilot::Player, None, RoundStart { id, ..RoundStart::default() }, 0.0)
    }

    #[must_use]
    pub fn at(
        &self,
        Moment { phase, speed, simulation, seats, inputs, events }: Moment<G>,
    ) -> Self {
        let mut round = Self { phase, simulation, seats, inputs, events, ..self.clone() };
        round.clock.speed = speed;
        round
    }
}
