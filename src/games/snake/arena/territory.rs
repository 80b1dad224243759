//! Which snake can reach each cell first.

use super::MOST_SNAKES;
use crate::games::snake::{Cell, Snake};

const NOBODY: u8 = u8::MAX;

/// The board as a rival sees it.
pub struct Field {
    width: usize,
    /// The first move on which each cell can be entered. Cells that are closing never can.
    pub clear_times: Vec<usize>,
    has_food: Vec<bool>,
}

/// Where a snake's head is after the next move.
#[derive(Clone, Copy)]
pub struct Head {
    pub snake: usize,
    pub cell: Cell,
}

/// What one snake can reach before any other.
#[derive(Clone, Copy, Default)]
pub struct Territory {
    pub cells: i32,
    /// The moves to the nearest food on them.
    pub nearest_food: Option<i32>,
}

impl Field {
    pub fn of(world: &Snake) -> Self {
        let board = world.board();
        let mut clear_times = world.clear_times();
        for (cell, time) in clear_times.iter_mut().enumerate() {
            if world.arena().is_some_and(|arena| arena.is_closing(board, cell)) {
                *time = usize::MAX;
            }
        }
        let mut has_food = vec![false; board.area()];
        for item in world.items() {
            has_food[item.cell] = true;
        }
        Self { width: board.width, clear_times, has_food }
    }

    /// Spreads from all the heads at once. A cell that two reach together goes to the one listed first.
    pub fn divide(&self, heads: &[Head]) -> [Territory; MOST_SNAKES] {
        let area = self.clear_times.len();
        let mut territories = [Territory::default(); MOST_SNAKES];
        let mut owners = vec![NOBODY; area];
        let mut queue = Vec::with_capacity(area);
        for head in heads {
            owners[head.cell] = head.snake as u8;
            queue.push((head.cell, 1));
        }
        let mut done = 0;
        while let Some(&(from, moves)) = queue.get(done) {
            done += 1;
            let owner = owners[from];
            let territory = &mut territories[usize::from(owner)];
            territory.cells += 1;
            if self.has_food[from] {
                territory.nearest_food.get_or_insert(moves as i32);
            }
            // This loop is most of a rival's time, so it does without the board's wrapping.
            let x = from % self.width;
            let left = if x > 0 { from - 1 } else { area };
            let right = if x + 1 < self.width { from + 1 } else { area };
            for cell in [from.wrapping_sub(self.width), right, from + self.width, left] {
                if cell < area && owners[cell] == NOBODY && self.clear_times[cell] <= moves + 1 {
                    owners[cell] = owner;
                    queue.push((cell, moves + 1));
                }
            }
        }
        territories
    }
}
