//! For boards with no known cycle: go for a prize if the snake can still escape afterwards, and
//! otherwise play for time.

use std::collections::VecDeque;

use super::survival::can_survive;
use crate::engine::Random;
use crate::games::snake::{Cell, Kind, SnakeGame, Turns};

/// After this many boards' worth of moves without a meal it takes any risk, and after twice as many
/// it gives up, so that rounds end.
const PATIENCE: usize = 3;

/// The cells to enter, the next one last. `fasted` counts the moves since the last meal.
pub fn plan(game: &SnakeGame, fasted: usize) -> Vec<Cell> {
    let (board, body) = (game.board(), game.body());
    let patience = PATIENCE * board.area();
    if fasted > 2 * patience {
        return board.neighbour(body.head(), body.heading.turned(1)).into_iter().collect();
    }

    let is_gold = |cell| game.item_at(cell).is_some_and(|item| item.kind == Kind::Gold);
    let prizes = game.prizes();
    let times = game.clear_times();
    let is_worth_taking = |route: &Vec<Cell>| fasted > patience || escape(game, route).is_some();
    if prizes.iter().copied().any(is_gold)
        && let Some(route) = search(game, &times, is_gold).filter(is_worth_taking)
    {
        return route;
    }
    if let Some(route) = search(game, &times, |cell| prizes.contains(&cell)).filter(is_worth_taking)
    {
        return route;
    }
    if let Some(route) = through_poison(game) {
        return route;
    }

    // The longest way around keeps the body packed, and the noise keeps it from circling for ever.
    let mut random = Random::new(body.head() as u64, fasted as u64);
    let steps = body.ways().into_iter().filter_map(|way| game.safe_step(body, way));
    let rated = steps.map(|cell| {
        let is_harmless = game.item_at(cell).is_none_or(|item| !item.kind.is_hazard());
        let escape = escape(game, &[cell]).map(|moves| (is_harmless, moves + random.below(4)));
        (escape, cell)
    });
    rated.max().map(|(_, cell)| cell).into_iter().collect()
}

/// The route to a level's exit that drawn poison bars, if the snake can pay for what it eats.
fn through_poison(game: &SnakeGame) -> Option<Vec<Cell>> {
    if !game.is_exit_open() {
        return None;
    }
    let exit = game.level()?.exit?;
    let mut times = game.clear_times();
    if game.board().flood(exit, |cell, _| times[cell] != usize::MAX)[game.body().head()].is_some() {
        return None;
    }
    for item in game.items() {
        times[item.cell] = 0;
    }
    search(game, &times, |cell| cell == exit).filter(|route| escape(game, route).is_some())
}

/// The moves from the end of a route to a cell that the body has left, if there is a way. From there
/// the head can follow the tail for ever.
///
/// The route is tried on a copy of the game in which nothing new is served. So the rules say what
/// eating does, and nothing is learnt of what comes next.
fn escape(game: &SnakeGame, route: &[Cell]) -> Option<usize> {
    let mut after = game.clone();
    for &cell in route.iter().rev() {
        let way = after.board().direction(after.body().head(), cell)?;
        after.move_snakes(Turns::first(way), &mut Vec::new());
    }
    if !after.body().is_alive() {
        return None;
    } else if after.has_won(false) {
        return Some(0);
    }
    let times = after.clear_times();
    let way_out = search(&after, &times, |cell| times[cell] > 0).map(|route| route.len());
    // Behind a level's door or portal, the rest of the body may be out of reach.
    way_out.or_else(|| (after.level().is_some() && can_survive(&after)).then_some(0))
}

/// The shortest route to a goal, through cells that the body has left by the time it gets there.
/// `times` is as [`SnakeGame::clear_times`] gives it.
fn search(game: &SnakeGame, times: &[usize], is_goal: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    let (board, head) = (game.board(), game.body().head());
    let mut came_from = vec![None; board.area()];
    let mut queue = VecDeque::from([(head, game.body().heading, 1)]);
    while let Some((from, heading, time)) = queue.pop_front() {
        // Out of a portal the cell behind is free, but the snake still cannot reverse.
        for way in heading.and_turns() {
            let Some(cell) = board.neighbour(from, way) else { continue };
            if cell == head || times[cell] > time || came_from[cell].is_some() {
                continue;
            }
            came_from[cell] = Some(from);
            if is_goal(cell) {
                let route = std::iter::successors(Some(cell), |&cell| came_from[cell]);
                return Some(route.take(time).collect());
            }
            queue.push_back((cell, way, time + 1));
        }
    }
    None
}
