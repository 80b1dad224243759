//! Estimates of the moves to food, for a snake that could wait for its tail wherever it liked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::streets::Streets;
use super::trail::Trail;
use crate::games::snake::Cell;

const NEVER: i32 = 1 << 14;

/// One way from a cell to food.
#[derive(Clone, Copy)]
struct Way {
    moves: i32,
    /// The soonest that the body lets this way end.
    earliest: i32,
    /// The next shorter way from the same cell, which has to wait longer.
    shorter: Option<u32>,
}

pub struct Horizon {
    ways: Vec<Way>,
    longest: Vec<Option<u32>>,
}

impl Horizon {
    /// Searches backwards from the food, and keeps a longer way only if it waits less.
    pub fn new(streets: &Streets, trail: &Trail, food: &[Cell]) -> Self {
        // A junction that the body forbids can also be passed by a loop through the region beside
        // it. The loop's length is unknown here, and about two sides of the board serves best.
        let detour = 2 * streets.cells.len().isqrt() as i32;
        let mut horizon = Self { ways: Vec::new(), longest: vec![None; streets.cells.len()] };
        let mut queue = BinaryHeap::new();
        food.iter().for_each(|&cell| queue.push(Reverse((0, 0, cell))));
        while let Some(Reverse((moves, earliest, cell))) = queue.pop() {
            if !horizon.improves(cell, moves, earliest) {
                continue;
            }
            let shorter = horizon.longest[cell].replace(horizon.ways.len() as u32);
            horizon.ways.push(Way { moves, earliest: earliest.max(moves), shorter });

            let earliest = earliest.max(trail.clears(cell) + moves);
            for (from, exit) in &streets.cells[cell].entrances {
                let wait = trail.earliest_meal(exit);
                let mut offer = |moves, earliest| {
                    if horizon.improves(*from, moves, earliest) {
                        queue.push(Reverse((moves, earliest, *from)));
                    }
                };
                offer(moves + 1, earliest.max(wait));
                if let Some(entry) = exit.entry
                    && wait > earliest.max(moves + detour)
                {
                    offer(moves + detour, earliest.max(trail.clears(entry.partner) + moves));
                }
            }
        }
        horizon
    }

    /// The soonest meal for a head that is on `cell` after move `time`.
    pub fn meal(&self, cell: Cell, time: i32) -> i32 {
        let way = |index: Option<u32>| index.map(|index| self.ways[index as usize]);
        let ways = std::iter::successors(way(self.longest[cell]), |longer| way(longer.shorter));
        ways.map(|way| way.earliest.max(time + way.moves)).fold(NEVER, i32::min)
    }

    fn improves(&self, cell: Cell, moves: i32, earliest: i32) -> bool {
        self.longest[cell]
            .is_none_or(|index| earliest.max(moves) < self.ways[index as usize].earliest)
    }
}
