//! Whether a snake has room to stay alive, by trying its moves depth first.

use crate::engine::Direction;
use crate::games::snake::{Board, Cell, SnakeGame};

/// Beyond twice its length, so that a short dead end does not pass for a room.
const SPARE_MOVES: usize = 10;
const MOST_TRIES: usize = 2000;

pub fn can_survive(game: &SnakeGame) -> bool {
    let body = game.body();
    let mut search = Search {
        board: game.board(),
        times: game.clear_times(),
        length: body.length(),
        tries_left: MOST_TRIES,
    };
    search.goes_on(body.head(), body.heading, 1)
}

struct Search<'a> {
    board: &'a Board,
    /// As [`SnakeGame::clear_times`], with the moves that are being tried.
    times: Vec<usize>,
    length: usize,
    tries_left: usize,
}

impl Search<'_> {
    fn goes_on(&mut self, from: Cell, heading: Direction, time: usize) -> bool {
        if time > 2 * self.length + SPARE_MOVES {
            return true;
        }
        heading.and_turns().into_iter().any(|way| {
            let Some(cell) = self.board.neighbour(from, way) else { return false };
            let before = self.times[cell];
            if before > time || self.tries_left == 0 {
                return false;
            }
            self.tries_left -= 1;
            self.times[cell] = time + self.length;
            let survives = self.goes_on(cell, way, time + 1);
            self.times[cell] = before;
            survives
        })
    }
}
