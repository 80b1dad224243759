//! The queue that keeps two quick turns from being lost or folded into a reversal.

use std::collections::VecDeque;

use super::Snake;
use super::autopilot::Autopilot;
use crate::engine::{Controls, Direction, Game, Gesture};

const QUEUE_DEPTH: usize = 2;

/// The turns that are waiting for their move, and the autopilot.
#[derive(Clone, Default)]
pub struct SnakeControls {
    turns: VecDeque<Direction>,
    autopilot: Autopilot,
}

impl Controls<Snake> for SnakeControls {
    fn handle(&mut self, snake: &Snake, gesture: Gesture) {
        let (Gesture::Press(_, turn) | Gesture::Swipe(turn)) = gesture else { return };
        let last = self.turns.back().copied().unwrap_or(snake.heading());
        // A practice snake may start on a corner, with its neck beside it and not behind.
        let meets_neck = self.turns.is_empty()
            && snake.board().neighbour(snake.head(), turn) == Some(snake.body()[1]);
        let reverses = turn == last.opposite() || meets_neck;
        let repeats = turn == last && !snake.is_turn_based();
        if !reverses && !repeats && self.turns.len() < QUEUE_DEPTH {
            self.turns.push_back(turn);
        }
    }

    fn next_input(&mut self, _: &Snake) -> Option<Direction> {
        self.turns.pop_front()
    }

    fn next_turn(&self) -> Option<Direction> {
        self.turns.front().copied()
    }

    fn needs_turn(&self, snake: &Snake) -> bool {
        self.turns.is_empty() && snake.faces_death()
    }

    fn autopilot(&mut self, snake: &Snake) -> Option<Direction> {
        self.autopilot.choose(snake).filter(|&turn| turn != snake.heading())
    }
}
