//! Moving through a recording: seeking in a replay, and keeping a ghost in time.

use super::loading::thousandths;
use super::{Phase, Pilot, Round};
use crate::engine::Playable;

impl<G: Playable> Round<G> {
    /// Thousandths of the replay that is being watched.
    pub(super) fn position(&self) -> u32 {
        match &self.recording {
            Some(watched) if self.pilot == Pilot::Replay => {
                thousandths(self.simulation.steps, watched.end().steps)
            }
            _ => 0,
        }
    }

    pub(super) fn seek(&mut self, position: u32, now: f64) {
        let Some(recording) = &self.recording else { return };
        let step = (recording.end().steps as u64 * u64::from(position)).div_ceil(1000);
        self.simulation = recording.at(step as usize);
        let was_paused = self.phase == Phase::Paused;
        self.play_on(now);
        if was_paused && self.phase != Phase::Over {
            self.phase = Phase::Paused;
        }
    }

    /// Whether the ghost has a move to make, `ahead` milliseconds after the player's last one.
    pub(super) fn ghost_is_due(&self, ahead: f64) -> bool {
        let (Some(ghost), Some(rival)) = (&self.ghost, &self.recording) else { return false };
        let next = f64::from(ghost.elapsed) + f64::from(ghost.game.period());
        next <= f64::from(self.simulation.elapsed) + ahead && rival.input(ghost).is_some()
    }

    pub(super) fn move_ghost(&mut self, ahead: f64) {
        while self.ghost_is_due(ahead)
            && let (Some(ghost), Some(rival)) = (&mut self.ghost, &self.recording)
            && let Some(input) = rival.input(ghost)
        {
            ghost.step(input, &mut Vec::new());
        }
    }

    /// Milliseconds of play since the last step.
    pub(super) fn time_into_step(&self, now: f64) -> f64 {
        let time_left = self.schedule.due() - now;
        let just_before_the_next = (self.period() - 1.0).max(0.0);
        (self.period() - time_left).clamp(0.0, just_before_the_next)
    }
}
