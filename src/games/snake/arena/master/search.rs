//! Minimax with alpha-beta pruning, one move deeper at a time until the budget is spent. The foe is taken
//! to know each of the Master's moves before it answers.

use strum::VariantArray;

use super::duel::{Duel, FOE, OWN, Spot};
use super::judge::Judge;
use crate::engine::Direction;
use crate::games::snake::{Arena, SnakeGame};

/// Positions that one decision may look at. A budget of time would make a seed's match depend on the device.
const BUDGET: u32 = 250;
const DEEPEST: usize = 12;
/// Less the moves until it happens, so that a win is hurried and a death put off.
const WIN: i32 = 1_000_000;
const DRAW: i32 = -WIN / 2;
/// A first move that a third snake could meet head to head, and win.
const GAMBLE: i32 = -WIN / 4;

/// The way that `snakes[0]` goes against `snakes[1]`. `liking` is added to the rating of each first move.
pub fn choose(
    game: &SnakeGame,
    arena: &Arena,
    snakes: [usize; 2],
    liking: impl Fn(Direction) -> i32,
) -> Option<Direction> {
    let duel = Duel::new(game, arena, snakes);
    let first_move = |way| {
        let gamble = if is_open_to_bystander(game, snakes, way) { GAMBLE } else { 0 };
        Some((way, duel.step(OWN, way)?, liking(way) + gamble))
    };
    // The best so far is always the first.
    let mut moves =
        Vec::from_iter(game.bodies()[snakes[OWN]].ways().into_iter().filter_map(first_move));
    let mut search =
        Search { duel, judge: Judge::default(), budget: BUDGET, best_ways: [[0; 2]; DEEPEST] };
    let deepest = if moves.len() > 1 { DEEPEST } else { 0 };
    'deepening: for depth in 1..=deepest {
        let mut best = -2 * WIN;
        for index in 0..moves.len() {
            let (_, spot, bias) = moves[index];
            let Some(rating) = search.worst_answer(spot, depth, best - bias, 2 * WIN) else {
                break 'deepening;
            };
            if rating + bias > best {
                best = rating + bias;
                moves[..=index].rotate_right(1);
            }
        }
    }
    moves.first().map(|&(way, ..)| way)
}

fn is_open_to_bystander(game: &SnakeGame, snakes: [usize; 2], way: Direction) -> bool {
    let (board, own) = (game.board(), &game.bodies()[snakes[OWN]]);
    let Some(cell) = board.neighbour(own.head(), way) else { return false };
    game.bodies().iter().enumerate().any(|(seat, other)| {
        !snakes.contains(&seat)
            && other.is_alive()
            && other.length() >= own.length()
            && board.distance(other.head(), cell) == 1
    })
}

struct Search {
    duel: Duel,
    judge: Judge,
    /// The positions that it may still look at.
    budget: u32,
    /// For each move from now and each side, the way that was last best. Trying it first prunes the most.
    best_ways: [[usize; 2]; DEEPEST],
}

/// A rating at or below `floor`, or at or above `ceiling`, is only a bound. `None` means that the budget is spent.
impl Search {
    fn best_move(&mut self, depth: usize, mut floor: i32, ceiling: i32) -> Option<i32> {
        self.budget = self.budget.checked_sub(1)?;
        if depth == 0 {
            return Some(self.judge.rate(&self.duel));
        }
        let mut best = self.duel.moves - WIN;
        for way in self.ways(OWN) {
            let Some(spot) = self.duel.step(OWN, Direction::VARIANTS[way]) else { continue };
            let rating = self.worst_answer(spot, depth, floor, ceiling)?;
            if rating > best {
                (best, floor) = (rating, floor.max(rating));
                self.best_ways[self.duel.moves as usize][OWN] = way;
            }
            if best >= ceiling {
                break;
            }
        }
        Some(best)
    }

    fn worst_answer(
        &mut self,
        own: Spot,
        depth: usize,
        floor: i32,
        mut ceiling: i32,
    ) -> Option<i32> {
        let win = WIN - self.duel.moves;
        let mut worst = win;
        for way in self.ways(FOE) {
            let Some(spot) = self.duel.step(FOE, Direction::VARIANTS[way]) else { continue };
            let rating = if spot == own {
                match self.duel.sides[OWN].length - self.duel.sides[FOE].length {
                    ..0 => -win,
                    0 => DRAW,
                    1.. => win,
                }
            } else if self.duel.meets_tail([own, spot]) {
                -win
            } else {
                let undo = self.duel.advance([own, spot]);
                let rating = self.best_move(depth - 1, floor, ceiling)?;
                self.duel.take_back(undo);
                rating
            };
            if rating < worst {
                (worst, ceiling) = (rating, ceiling.min(rating));
                self.best_ways[self.duel.moves as usize][FOE] = way;
            }
            if worst <= floor {
                break;
            }
        }
        Some(worst)
    }

    /// As indices of `Direction::VARIANTS`.
    fn ways(&self, side: usize) -> [usize; 4] {
        let first = self.best_ways[self.duel.moves as usize][side];
        [first, (first + 1) % 4, (first + 3) % 4, (first + 2) % 4]
    }
}
