//! For boards with no known cycle: go for food if the snake can still escape afterwards, and
//! otherwise play for time.

use std::collections::VecDeque;

use crate::engine::{Direction, Random};
use crate::games::snake::{Board, Cell, Snake};

/// After this many boards' worth of moves without a meal it takes the risk, so that rounds end.
const PATIENCE: usize = 3;

/// The cells to enter, the next one last. `fasted` counts the moves since the last meal.
pub fn plan(snake: &Snake, fasted: usize) -> Vec<Cell> {
    let board = snake.board();
    let food = snake.food();
    let pose =
        Pose { board, body: snake.body().iter().copied().collect(), heading: snake.heading() };
    let escape = |route: &[Cell]| {
        pose.after(route, snake).search(&|_, is_body| is_body).map(|route| route.len())
    };

    let meal = pose.search(&|cell, _| food.contains(&cell));
    if let Some(route) =
        meal.filter(|route| fasted > PATIENCE * board.area() || escape(route).is_some())
    {
        return route;
    }
    // The longest way around keeps the body packed, and the noise keeps it from circling for ever.
    let mut random = Random::new(snake.head() as u64, fasted as u64);
    let steps =
        exits(board, snake.head(), snake.heading()).filter(|&(cell, _)| !snake.is_deadly(cell));
    let rated = steps.map(|(cell, _)| (escape(&[cell]).map(|moves| moves + random.below(4)), cell));
    rated.max().map(|(_, cell)| cell).into_iter().collect()
}

/// Out of a portal the cell behind is free, but the snake still cannot reverse.
fn exits(board: &Board, cell: Cell, heading: Direction) -> impl Iterator<Item = (Cell, Direction)> {
    let ways = [0, 1, 3].into_iter().map(move |quarters| heading.turned(quarters));
    ways.filter_map(move |way| Some((board.neighbour(cell, way)?, way)))
        .filter(|&(cell, _)| !board.is_wall(cell))
}

struct Pose<'a> {
    board: &'a Board,
    /// Head first.
    body: Vec<Cell>,
    heading: Direction,
}

impl Pose<'_> {
    fn after(&self, route: &[Cell], snake: &Snake) -> Self {
        let eats = snake.food().contains(&route[0]);
        let mut body = [route, &self.body].concat();
        let heading = self.board.direction(body[1], body[0]).unwrap_or(self.heading);
        body.truncate(self.body.len() + usize::from(eats));
        if eats {
            body[0] = snake.landing(body[0]);
        }
        Self { board: self.board, body, heading }
    }

    /// The shortest route to a goal, through cells that the body has left by the time it gets
    /// there. `is_goal` is told whether the body covers the cell now.
    fn search(&self, is_goal: &dyn Fn(Cell, bool) -> bool) -> Option<Vec<Cell>> {
        let (head, mut clears) = (self.body[0], vec![0; self.board.area()]);
        for (index, &cell) in self.body.iter().enumerate() {
            clears[cell] = self.body.len() - index;
        }
        let mut came_from = vec![None; self.board.area()];
        let mut queue = VecDeque::from([(head, self.heading, 1)]);
        while let Some((from, heading, time)) = queue.pop_front() {
            for (cell, way) in exits(self.board, from, heading) {
                if cell == head || clears[cell] > time || came_from[cell].is_some() {
                    continue;
                }
                came_from[cell] = Some(from);
                if is_goal(cell, clears[cell] > 0) {
                    return Some(
                        std::iter::successors(Some(cell), |&cell| came_from[cell])
                            .take(time)
                            .collect(),
                    );
                }
                queue.push_back((cell, way, time + 1));
            }
        }
        None
    }
}
