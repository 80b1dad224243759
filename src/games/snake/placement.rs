//! Where food and everything else appears.

use super::{Cell, Item, Kind, SnakeGame};
use crate::engine::Random;

/// Nothing harmful appears this near the head, in cells across or down.
const CLEARANCE: usize = 3;
/// The streams of everything but food are numbered from here.
const EXTRA_STREAMS: u64 = 1 << 32;
/// The eight cells around one, in order. The even ones share a side with it.
const RING: [(isize, isize); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

impl SnakeGame {
    /// Lays out each serving that is missing, as far as there is room. A level's drawn food must
    /// all be eaten first.
    pub(super) fn serve(&mut self) {
        if !self.has_servings() {
            self.end_drawn_food();
        }
        if self.has_drawn_food() {
            return;
        }
        for serving in 0..self.rules.foods as usize {
            if self.serving(serving).is_empty() && self.add_food(serving) {
                for twist in self.twists() {
                    twist.on_serve(self, serving);
                }
            }
        }
    }

    pub(super) fn has_servings(&self) -> bool {
        self.items.iter().any(|item| item.serving.is_some())
    }

    pub(super) fn serving(&self, serving: usize) -> Vec<Item> {
        self.items.iter().filter(|item| item.serving == Some(serving)).copied().collect()
    }

    /// Returns whether there was room.
    pub(super) fn add_food(&mut self, serving: usize) -> bool {
        // A stream per food keeps two players of one seed in step after one draws a taken cell.
        let mut stream = Random::new(self.seed, self.foods_placed);
        let free = self.free_cells();
        let Some(cell) = self.draw(&mut stream, |cell| free[cell]) else { return false };
        self.foods_placed += 1;
        self.add_item(Kind::Food, cell, Some(serving));
        true
    }

    pub(super) fn add_item(&mut self, kind: Kind, cell: Cell, serving: Option<usize>) -> &mut Item {
        self.items_made += 1;
        let index = self.items.len();
        self.items.push(Item { id: self.items_made, cell, kind, serving, moves_left: None });
        &mut self.items[index]
    }

    /// Whether each cell has nothing at all on it, and may be given something.
    pub(super) fn free_cells(&self) -> Vec<bool> {
        let mut free: Vec<_> = self.clear_times().into_iter().map(|time| time == 0).collect();
        for item in &self.items {
            free[item.cell] = false;
        }
        if let Some(level) = self.level() {
            for (cell, is_free) in free.iter_mut().enumerate() {
                *is_free &= level.is_open_ground(cell);
            }
        }
        free
    }

    /// One of the cells that are allowed, at random.
    pub(super) fn pick(&mut self, is_allowed: impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut stream = Random::new(self.seed, EXTRA_STREAMS + self.extras_placed);
        self.extras_placed += 1;
        self.draw(&mut stream, is_allowed)
    }

    fn draw(&self, stream: &mut Random, is_allowed: impl Fn(Cell) -> bool) -> Option<Cell> {
        let board = &self.board;
        let moves_to = self
            .level()
            .filter(|level| level.has_sealed_rooms)
            .map(|_| board.flood(self.body().head(), |cell, _| !board.is_wall(cell)));
        let is_in_reach = |cell: Cell| moves_to.as_ref().is_none_or(|moves| moves[cell].is_some());
        let is_possible = |cell: Cell| is_in_reach(cell) && is_allowed(cell);
        if !(0..board.area()).any(is_possible) {
            return None;
        }
        std::iter::repeat_with(|| stream.below(board.area())).find(|&cell| is_possible(cell))
    }

    /// Tells whether, on a cell, something harmful could be avoided and would seal nothing off.
    pub(super) fn fair_for_hazard(&self) -> impl Fn(Cell) -> bool + use<> {
        let (free, times) = (self.free_cells(), self.clear_times());
        let (board, head) = (self.board.clone(), self.body().head());
        move |cell| {
            let is_open = |cell: Cell| times[cell] != usize::MAX;
            let (across, down) = board.gap(cell, head);
            let ring = RING.map(|offset| board.shifted(cell, offset));
            let leaves_two_exits = |beside: Cell| {
                board.neighbours(beside).filter(|&exit| exit != cell && is_open(exit)).count() >= 2
            };
            free[cell]
                && across.max(down) > CLEARANCE
                && ring.iter().flatten().all(|&near| free[near] || board.is_wall(near))
                && can_be_passed(ring.map(|near| near.is_some_and(is_open)))
                && board.neighbours(cell).filter(|&beside| is_open(beside)).all(leaves_two_exits)
        }
    }
}

/// Whether the open cells beside a cell are joined through the ring around it. Any way through that
/// cell then has a detour, so blocking it seals nothing off.
fn can_be_passed(is_open: [bool; 8]) -> bool {
    let open_sides = (0..8).step_by(2).filter(|&side| is_open[side]);
    open_sides.filter(|&side| !is_open[side + 1] || !is_open[(side + 2) % 8]).count() <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_can_be_passed_unless_it_joins_two_ways() {
        let ring = |marks: &str| std::array::from_fn(|index| marks.as_bytes()[index] == b'.');
        assert!(
            ["........", "###.....", ".#......", "#.#....."]
                .map(ring)
                .into_iter()
                .all(can_be_passed)
        );
        assert!(!["#...#...", ".#...#..", ".#.#####"].map(ring).into_iter().any(can_be_passed));
    }
}
