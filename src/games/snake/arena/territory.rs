//! Which snake can reach each cell first.

use super::MOST_SNAKES;
use crate::games::snake::{Cell, SnakeGame};

const NEVER: usize = usize::MAX;
/// The clear time of a cell that a spread has reached.
const TAKEN: usize = NEVER - 1;

/// The board as a rival sees it. Spreading over it is most of a rival's time, so its rows are padded
/// with a border of cells that never clear, and the spread needs no check for an edge.
pub struct Field {
    width: usize,
    /// The first move on which each cell can be entered. Cells that are closing never can.
    clear_times: Vec<usize>,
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
    pub fn of(game: &SnakeGame) -> Self {
        let board = game.board();
        let padded_area = (board.width + 1) * (board.height + 2);
        let mut field = Self {
            width: board.width,
            clear_times: vec![NEVER; padded_area],
            has_food: vec![false; padded_area],
        };
        for (cell, &time) in game.clear_times().iter().enumerate() {
            if !game.arena().is_some_and(|arena| arena.is_closing(board, cell)) {
                let place = field.place(cell);
                field.clear_times[place] = time;
            }
        }
        for item in game.items() {
            let place = field.place(item.cell);
            field.has_food[place] = true;
        }
        field
    }

    /// Where a cell is in the padded rows.
    fn place(&self, cell: Cell) -> usize {
        cell + cell / self.width + self.width + 1
    }

    pub fn is_shut(&self, cell: Cell) -> bool {
        self.clear_times[self.place(cell)] == NEVER
    }

    /// Spreads from all the heads at once, over at most `most_cells`. A cell that two reach together
    /// goes to the one listed first.
    pub fn divide(&self, heads: &[Head], most_cells: usize) -> [Territory; MOST_SNAKES] {
        let mut territories = [Territory::default(); MOST_SNAKES];
        let mut clear_times = self.clear_times.clone();
        let mut queue = Vec::with_capacity(clear_times.len());
        for head in heads {
            let place = self.place(head.cell);
            if std::mem::replace(&mut clear_times[place], TAKEN) != TAKEN {
                queue.push((place, head.snake, 1));
            }
        }
        let row = self.width + 1;
        let mut done = 0;
        while done < queue.len() && done < most_cells {
            let (from, snake, moves) = queue[done];
            done += 1;
            let territory = &mut territories[snake];
            territory.cells += 1;
            if self.has_food[from] {
                territory.nearest_food.get_or_insert(moves as i32);
            }
            for &place in &[from - row, from + 1, from + row, from - 1] {
                if clear_times[place] <= moves + 1 {
                    clear_times[place] = TAKEN;
                    queue.push((place, snake, moves + 1));
                }
            }
        }
        territories
    }
}
