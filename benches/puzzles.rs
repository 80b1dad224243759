//! Each puzzle's fewest moves, the positions that the solver searches for them, and whether a greedy
//! player solves it.

#[path = "../tests/native/greedy.rs"]
mod greedy;

use tricade::games::snake::puzzle::built_in::{self, PUZZLES};
use tricade::games::snake::puzzle::{Finding, Position, Search};

fn main() {
    let mut solved_greedily = 0;
    for number in 0..PUZZLES {
        let puzzle = built_in::puzzle(number);
        let mut search = Search::from_start(puzzle.clone());
        let Finding::Solved { moves, .. } = search.finish() else { panic!("puzzle {number}") };
        let is_easy = greedy::solves(&puzzle, &Position::start(&puzzle));
        solved_greedily += usize::from(is_easy);
        println!(
            "{:2} {:17} {:2} moves, {:4} positions{}",
            number + 1,
            puzzle.level.name,
            moves.len(),
            search.searched(),
            if is_easy { ", solved greedily" } else { "" }
        );
    }
    println!("a greedy player solves {solved_greedily} of {PUZZLES}");
}
