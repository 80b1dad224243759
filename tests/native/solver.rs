//! Finds a short way through a level, by a beam search over single moves.

use std::collections::HashSet;

use strum::VariantArray;
use tricade::engine::{Direction, Game, Outcome};
use tricade::games::snake::{Cell, Kind, SnakeGame, Turns};

const LETTERS: &str = "URDL";
/// In moves: more than the way to any one prize, so that a meal always ranks above a near miss.
const WORTH_OF_A_POINT: i64 = 40;

/// One letter for each move. `width` is how many states are kept after each.
pub fn solve(start: &SnakeGame, width: usize) -> Option<String> {
    let board = start.board();
    let flood = |from| board.flood(from, |cell, _| !board.is_wall(cell));
    let distances: Vec<_> = (0..board.area()).map(flood).collect();
    let mut beam = vec![(start.clone(), String::new())];
    for _ in 0..450 {
        let mut seen = HashSet::new();
        let mut next = Vec::new();
        for (world, moves) in &beam {
            for way in world.body().ways() {
                let mut world = world.clone();
                world.step(Turns::first(way), &mut Vec::new());
                let moves = format!("{moves}{}", &LETTERS[way as usize..][..1]);
                let (body, prizes) = (world.body(), world.prizes());
                match world.outcome() {
                    Some(Outcome::Won) => return Some(moves),
                    None if seen.insert((body.head(), body.cells[2], body.tail(), prizes)) => {
                        next.push((world, moves));
                    }
                    _ => {}
                }
            }
        }
        next.sort_by_cached_key(|(world, _)| cost(world, &distances));
        next.truncate(width);
        beam = next;
    }
    None
}

/// A tour of the prizes that are still needed, each time to the nearest, less what has been gained.
fn cost(world: &SnakeGame, distances: &[Vec<Option<usize>>]) -> i64 {
    let goal = world.rules().goal.unwrap();
    let locks = world.items().iter().filter(|item| item.kind == Kind::Locked).count() as i64;
    let gained = if world.is_exit_open() { goal + 1 } else { world.score().min(goal) };
    let (mut at, mut prizes, mut tour) = (world.body().head(), world.prizes(), 0);
    let distance = |from: Cell, to: Cell| distances[from][to].unwrap_or(30) as i64;
    let stops = if world.has_drawn_food() { goal.saturating_sub(gained).max(1) } else { 1 };
    for _ in 0..stops {
        let Some(index) = (0..prizes.len()).min_by_key(|&index| distance(at, prizes[index])) else {
            break;
        };
        tour += distance(at, prizes[index]);
        at = prizes.swap_remove(index);
    }
    let worth = if world.has_drawn_food() && !world.is_exit_open() { 3 } else { WORTH_OF_A_POINT };
    tour + locks * WORTH_OF_A_POINT / 2 - i64::from(gained) * worth
}

/// The world after a solution's moves.
pub fn follow(start: &SnakeGame, solution: &str) -> SnakeGame {
    let mut world = start.clone();
    for letter in solution.chars() {
        let way = Direction::VARIANTS[LETTERS.find(letter).unwrap()];
        world.step(Turns::first(way), &mut Vec::new());
    }
    world
}
