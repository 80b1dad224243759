//! The queue that keeps two quick turns from being lost or folded into a reversal.

use std::collections::VecDeque;

use super::{BoutPhase, SnakeGame};
use crate::engine::{Controls, Direction, Game, Gesture, Seat};

const QUEUE_DEPTH: usize = 2;

/// One player's turns that are waiting for their move.
#[derive(Clone, Default)]
pub struct SnakeControls {
    queue: VecDeque<Direction>,
}

impl Controls<SnakeGame> for SnakeControls {
    fn handle(&mut self, game: &SnakeGame, seat: Seat, gesture: Gesture) {
        let (Gesture::Press(_, turn) | Gesture::Swipe(_, turn)) = gesture else { return };
        let (body, queue) = (&game.bodies()[seat], &mut self.queue);
        // A puzzle's rules refuse what cannot be done.
        if game.puzzle().is_some() {
            *queue = VecDeque::from([turn]);
            return;
        }
        match game.arena().map(|arena| arena.phase) {
            Some(BoutPhase::Decided { .. }) => return,
            // Only the last choice counts, since the snake has not moved between them.
            Some(BoutPhase::Countdown(_)) => queue.clear(),
            Some(BoutPhase::Playing) | None => {}
        }
        let last = queue.back().copied().unwrap_or(body.heading);
        // A snake may set out from a corner, with its neck beside it and not behind.
        let meets_neck =
            queue.is_empty() && game.board().neighbour(body.head(), turn) == Some(body.cells[1]);
        let reverses = turn == last.opposite() || meets_neck;
        let repeats = turn == last && !game.is_turn_based();
        if body.is_alive() && !reverses && !repeats && queue.len() < QUEUE_DEPTH {
            queue.push_back(turn);
        }
    }

    fn next_move(&mut self, game: &SnakeGame, _: Seat) -> Option<Direction> {
        if game.countdown().is_some() { None } else { self.queue.pop_front() }
    }

    /// Drops turns that were meant for the other end of the snake, or for the bout that has ended.
    fn after_step(&mut self, game: &SnakeGame, seat: Seat) {
        let body = &game.bodies()[seat];
        let is_decided =
            game.arena().is_some_and(|arena| matches!(arena.phase, BoutPhase::Decided { .. }));
        if is_decided || !body.is_alive() || body.has_swapped_ends() {
            self.queue.clear();
        }
    }

    fn next_turn(&self) -> Option<Direction> {
        self.queue.front().copied()
    }

    fn needs_turn(&self, game: &SnakeGame, seat: Seat) -> bool {
        let body = &game.bodies()[seat];
        let is_moving = game.arena().is_none_or(|arena| arena.phase == BoutPhase::Playing);
        is_moving
            && self.queue.is_empty()
            && body.is_alive()
            && game.safe_step(body, body.heading).is_none()
    }
}
