//! Moving through a recording: seeking in a replay, and keeping a ghost in time.

use super::{Phase, Round};
use crate::engine::Game;

impl<G: Game> Round<G> {
    pub(super) fn seek(&mut self, thousandths: u32, now: f64) {
        let Some(recording) = &self.recording else { return };
        let step = (recording.end().steps as u64 * u64::from(thousandths)).div_ceil(1000);
        self.simulation = recording.at(step as usize);
        let was_paused = self.phase == Phase::Paused;
        self.begin(now);
        if was_paused && self.phase != Phase::Over {
            self.phase = Phase::Paused;
        }
    }

    /// Whether the ghost has a move to make, `ahead` milliseconds after the player's last one.
    pub(super) fn ghost_is_due(&self, ahead: f64) -> bool {
        let (Some(ghost), Some(recording)) = (&self.ghost, &self.recording) else { return false };
        let next = f64::from(ghost.elapsed) + f64::from(ghost.game.period());
        next <= f64::from(self.simulation.elapsed) + ahead && recording.input(ghost).is_some()
    }

    pub(super) fn move_ghost(&mut self, ahead: f64) {
        while self.ghost_is_due(ahead)
            && let (Some(ghost), Some(recording)) = (&mut self.ghost, &self.recording)
            && let Some(input) = recording.input(ghost)
        {
            ghost.step(input, &mut Vec::new());
        }
    }

    /// Milliseconds of play since the last step.
    pub(super) fn time_into_step(&self, now: f64) -> f64 {
        (self.period() - (self.schedule.due() - now)).max(0.0).min(self.period() - 1.0)
    }
}
