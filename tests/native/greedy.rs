//! A player of puzzles who never looks past the next meal.

use std::collections::HashSet;

use strum::VariantArray;
use tricade::engine::Direction;
use tricade::games::snake::puzzle::{Position, Puzzle};

/// It takes a shortest way to the nearest food or key, and at last to the exit. It knows every rule, so
/// that way may push crates and press plates. Of equally short ways it gets the luckiest.
pub fn solves(puzzle: &Puzzle, from: &Position) -> bool {
    if from.is_solved(puzzle) {
        return true;
    }
    let is_aim = |next: &&Position| next.is_solved(puzzle) || !next.uneaten().eq(from.uneaten());
    let (mut seen, mut nearest) = (HashSet::new(), vec![from.clone()]);
    while !nearest.is_empty() && !nearest.iter().any(|next| is_aim(&next)) {
        nearest = nearest
            .iter()
            .flat_map(|position| {
                Direction::VARIANTS.iter().filter_map(|&way| position.after(puzzle, way))
            })
            .filter(|next| seen.insert(next.clone()))
            .collect();
    }
    nearest.iter().filter(is_aim).any(|next| solves(puzzle, next))
}
