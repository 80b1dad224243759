//! What a puzzle adds to a round: taking moves back, and asking the solver.

use super::advice::Advice;
use super::help::Help;
use super::reducer::Round;
use crate::engine::{Cue, Event, Options, Playable};

impl<G: Playable> Round<G> {
    /// Whether the player is at work on a puzzle.
    pub fn is_solving(&self) -> bool {
        self.setup.config.mode_info().is_puzzle
            && self.phase.is_live()
            && !self.pilot().is_watched()
    }

    /// A race has no hint, since it would then be won unfairly.
    pub fn can_ask_for_advice(&self) -> bool {
        self.is_solving() && !self.is_race()
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// Whether the latest change took a move back.
    pub fn has_just_undone(&self) -> bool {
        self.has_just_undone
    }

    /// The move leaves the inputs too, so a replay holds the final route. `None` at the start.
    pub(super) fn undo(&mut self) -> Option<()> {
        let step = self.steps().checked_sub(1)?;
        self.go_back_to(step);
        self.undos += 1;
        self.has_just_undone = true;
        self.advice = match self.advice {
            Some(Advice::Go { undo: undo @ 1.., way }) => Some(Advice::Go { undo: undo - 1, way }),
            _ => None,
        };
        self.events.push(Event::new(Cue::Undo, [0.5; 2]), self.simulation.elapsed);
        Some(())
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        self.advice = Some(advice);
        if matches!(advice, Advice::Go { .. }) {
            self.help = Some(Help::Advice);
        }
    }
}
