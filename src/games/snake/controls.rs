//! The queues that keep two quick turns from being lost or folded into a reversal.

use std::collections::VecDeque;

use super::autopilot::Autopilot;
use super::{Snake, Stage, Turns, rival};
use crate::engine::{Controls, Direction, Game, Gesture, Player, Strength};

const QUEUE_DEPTH: usize = 2;

/// Each player's turns that are waiting for their move, and the autopilot.
#[derive(Clone, Default)]
pub struct SnakeControls {
    queues: [VecDeque<Direction>; 2],
    autopilot: Autopilot,
}

impl Controls<Snake> for SnakeControls {
    fn handle(&mut self, world: &Snake, gesture: Gesture) {
        let (Gesture::Press(player, turn) | Gesture::Swipe(player, turn)) = gesture else { return };
        let index = usize::from(player == Player::Second && world.players() == 2);
        let (body, queue) = (&world.bodies()[index], &mut self.queues[index]);
        match world.arena().map(|arena| arena.stage) {
            Some(Stage::Decided { .. }) => return,
            // Only the last choice counts, since the snake has not moved between them.
            Some(Stage::Countdown(_)) => queue.clear(),
            Some(Stage::Playing) | None => {}
        }
        let last = queue.back().copied().unwrap_or(body.heading);
        // A snake may set out from a corner, with its neck beside it and not behind.
        let meets_neck =
            queue.is_empty() && world.board().neighbour(body.head(), turn) == Some(body.cells[1]);
        let reverses = turn == last.opposite() || meets_neck;
        let repeats = turn == last && !world.is_turn_based();
        if body.is_alive() && !reverses && !repeats && queue.len() < QUEUE_DEPTH {
            queue.push_back(turn);
        }
    }

    fn next_input(&mut self, world: &Snake) -> Turns {
        let mut turns = rivals_turns(world, world.players());
        if world.countdown().is_none() {
            for index in 0..world.players() {
                turns.0[index] = self.queues[index].pop_front();
            }
        }
        turns
    }

    /// A turn that was meant for another head, or another bout, would only do harm.
    fn after_step(&mut self, world: &Snake) {
        let is_decided =
            world.arena().is_some_and(|arena| matches!(arena.stage, Stage::Decided { .. }));
        for (queue, body) in self.queues.iter_mut().zip(world.bodies()) {
            if is_decided || !body.is_alive() || body.has_swapped_ends() {
                queue.clear();
            }
        }
    }

    fn next_turns(&self) -> [Option<Direction>; 2] {
        self.queues.each_ref().map(|queue| queue.front().copied())
    }

    fn needs_turn(&self, world: &Snake) -> bool {
        let is_moving = world.arena().is_none_or(|arena| arena.stage == Stage::Playing);
        let mut players = self.queues.iter().zip(world.bodies()).take(world.players());
        is_moving
            && players.any(|(queue, body)| {
                queue.is_empty() && body.is_alive() && world.safe_step(body, body.heading).is_none()
            })
    }

    fn autopilot(&mut self, world: &Snake) -> Turns {
        if world.arena().is_some() {
            return rivals_turns(world, 0);
        }
        let turn = self.autopilot.choose(world).filter(|&turn| turn != world.body().heading);
        turn.map(Turns::first).unwrap_or_default()
    }
}

/// The computer's turns for the snakes from `first` on. In a player's place it plays its best.
fn rivals_turns(world: &Snake, first: usize) -> Turns {
    let mut turns = Turns::default();
    if let Some(arena) = world.arena().filter(|arena| arena.stage == Stage::Playing) {
        for index in (first..world.bodies().len()).filter(|&index| world.bodies()[index].is_alive())
        {
            let strength =
                if index < world.players() { Strength::Hard } else { arena.lineup.opponent };
            turns.0[index] = rival::choose(world, index, strength);
        }
    }
    turns
}
