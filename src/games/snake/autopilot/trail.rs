//! A body as the times at which it will have left each place, counted in moves from now.

use super::streets::{Exit, Place, Streets};
use crate::games::snake::Cell;

#[derive(Clone)]
pub struct Trail {
    /// The first move on which each cell may be entered; for a region, the latest of its cells'.
    clears: Vec<i32>,
    pub head: Cell,
    pub length: i32,
}

impl Trail {
    /// `None` unless the body, given tail first, keeps to the streets and extends to a full cycle.
    pub fn of(streets: &Streets, mut body: impl Iterator<Item = Cell>) -> Option<Self> {
        let mut trail = Self { clears: vec![0; streets.places], head: 0, length: 0 };
        trail.grow(streets, body.next()?);
        for cell in body {
            streets.cells[trail.head]
                .exits
                .iter()
                .find(|exit| exit.to == cell && trail.is_safe(exit))?;
            trail.grow(streets, cell);
        }
        Some(trail)
    }

    pub fn clears(&self, place: Place) -> i32 {
        self.clears[place]
    }

    /// The earliest move on which a path that takes this exit may eat. By then the body that the
    /// exit conflicts with is gone, and until it eats the snake need not extend to a cycle.
    pub fn earliest_meal(&self, exit: &Exit) -> i32 {
        match exit.entry {
            Some(entry) if self.clears[entry.partner] != self.clears[entry.region] => {
                self.clears[entry.region] + 1
            }
            _ => 0,
        }
    }

    /// Whether the exit would be right even if the tail stood still.
    pub fn is_safe(&self, exit: &Exit) -> bool {
        self.clears[exit.to] == 0 && self.earliest_meal(exit) == 0
    }

    pub fn grow(&mut self, streets: &Streets, cell: Cell) {
        self.head = cell;
        self.length += 1;
        for place in streets.places_of(cell) {
            self.clears[place] = self.length;
        }
    }
}
