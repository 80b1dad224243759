//! The queues that keep two quick turns from being lost or folded into a reversal.

use std::collections::VecDeque;

use super::autopilot::Autopilot;
use super::{BoutPhase, SnakeGame, Turns, rival};
use crate::engine::{Controls, Direction, Game, Gesture, Playable, Player, Strength};

const QUEUE_DEPTH: usize = 2;

/// Each player's turns that are waiting for their move, and the autopilot.
#[derive(Clone, Default)]
pub struct SnakeControls {
    queues: [VecDeque<Direction>; 2],
    autopilot: Autopilot,
}

impl Playable for SnakeGame {
    type Controls = SnakeControls;
}

impl Controls<SnakeGame> for SnakeControls {
    fn handle(&mut self, game: &SnakeGame, gesture: Gesture) {
        let (Gesture::Press(player, turn) | Gesture::Swipe(player, turn)) = gesture else { return };
        let index = usize::from(player == Player::Second && game.players() == 2);
        let (body, queue) = (&game.bodies()[index], &mut self.queues[index]);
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

    fn next_input(&mut self, game: &SnakeGame) -> Turns {
        let mut turns = rivals_turns(game, game.players());
        if game.countdown().is_none() {
            for index in 0..game.players() {
                turns.0[index] = self.queues[index].pop_front();
            }
        }
        turns
    }

    /// A turn that was meant for another head, or another bout, would only do harm.
    fn after_step(&mut self, game: &SnakeGame) {
        let is_decided =
            game.arena().is_some_and(|arena| matches!(arena.phase, BoutPhase::Decided { .. }));
        for (queue, body) in self.queues.iter_mut().zip(game.bodies()) {
            if is_decided || !body.is_alive() || body.has_swapped_ends() {
                queue.clear();
            }
        }
    }

    fn next_turns(&self) -> [Option<Direction>; 2] {
        self.queues.each_ref().map(|queue| queue.front().copied())
    }

    fn needs_turn(&self, game: &SnakeGame) -> bool {
        let is_moving = game.arena().is_none_or(|arena| arena.phase == BoutPhase::Playing);
        let mut players = self.queues.iter().zip(game.bodies()).take(game.players());
        is_moving
            && players.any(|(queue, body)| {
                queue.is_empty() && body.is_alive() && game.safe_step(body, body.heading).is_none()
            })
    }

    fn autopilot(&mut self, game: &SnakeGame) -> Turns {
        if game.arena().is_some() {
            return rivals_turns(game, 0);
        }
        let turn = self.autopilot.choose(game).filter(|&turn| turn != game.body().heading);
        turn.map(Turns::first).unwrap_or_default()
    }
}

/// The computer's turns for the snakes from `first` on. In a player's place it plays its best.
fn rivals_turns(game: &SnakeGame, first: usize) -> Turns {
    let mut turns = Turns::default();
    if let Some(arena) = game.arena().filter(|arena| arena.phase == BoutPhase::Playing) {
        for index in (first..game.bodies().len()).filter(|&index| game.bodies()[index].is_alive()) {
            let strength =
                if index < game.players() { Strength::Hard } else { arena.lineup.opponent };
            turns.0[index] = rival::choose(game, index, strength);
        }
    }
    turns
}
