//! The computer's snakes. They remember nothing, and see only the board. Their turns are inputs
//! like a player's, so a change here alters no replay.

use std::cmp::Reverse;

use super::territory::{Field, Head};
use crate::engine::{Direction, Random, Strength};
use crate::games::snake::{Body, Cell, Snake};

/// The turn that snake `index` takes, or `None` to go straight on.
pub fn choose(world: &Snake, index: usize, strength: Strength) -> Option<Direction> {
    let body = &world.bodies()[index];
    let view = View { world, field: Field::of(world), index, body };
    let mut whim = Random::new(world.prizes().iter().sum::<Cell>() as u64, body.moves as u64);
    let rate = |cell| match strength {
        Strength::Easy => view.easy(cell) + whim.below(EASY_WHIM) as i32,
        Strength::Normal => view.normal(cell),
        Strength::Hard => view.hard(cell),
    };
    let mut rate = rate;
    let steps = body.ways().into_iter().filter_map(|way| Some((way, world.safe_step(body, way)?)));
    let (way, _) = steps.min_by_key(|&(_, cell)| Reverse(rate(cell)))?;
    (way != body.heading).then_some(way)
}

// Moves are rated in hundredths of one move towards food.
const MOVE: i32 = 100;
const EASY_WHIM: usize = 330;
/// The free cells that Easy wants ahead of it, whatever its length.
const EASY_ROOM: i32 = 8;
const CLOSING: i32 = 1000 * MOVE;
const DEATH: i32 = 100_000 * MOVE;

struct View<'a> {
    world: &'a Snake,
    field: Field,
    index: usize,
    body: &'a Body,
}

impl View<'_> {
    /// Heads for food as the crow flies, and sees only the smallest traps.
    fn easy(&self, cell: Cell) -> i32 {
        let board = self.world.board();
        let foods = self.world.items().iter().map(|food| board.distance(cell, food.cell));
        self.safety(cell, EASY_ROOM) - MOVE * foods.min().unwrap_or(0) as i32
    }

    /// Takes the shortest way to food that leaves room for its body.
    fn normal(&self, cell: Cell) -> i32 {
        let alone = self.field.divide(&[Head { snake: self.index, cell }])[self.index];
        self.safety(cell, self.body.length() as i32) - MOVE * alone.nearest_food.unwrap_or(0)
    }

    /// Takes the move that leaves it best off after the best answer of the nearest snake.
    fn hard(&self, cell: Cell) -> i32 {
        let board = self.world.board();
        let mut others: Vec<_> = self.others().collect();
        others.sort_by_key(|(_, other)| board.distance(other.head(), cell));
        let Some(&(foe, foe_body)) = others.first() else { return 0 };
        let answers = self.steps(foe_body).into_iter().map(|answer| {
            if answer == cell {
                return if self.body.length() > foe_body.length() { DEATH } else { -DEATH };
            }
            let mut heads =
                vec![Head { snake: self.index, cell }, Head { snake: foe, cell: answer }];
            for &(snake, other) in &others[1..] {
                heads.extend(self.steps(other).into_iter().map(|cell| Head { snake, cell }));
            }
            // The longer snake takes a cell that two reach together. At equal lengths neither can.
            heads.sort_by_key(|head| {
                (Reverse(self.world.bodies()[head.snake].length()), head.snake == self.index)
            });
            self.advantage(&heads, foe)
        });
        let worst = answers.min().unwrap_or(0);
        let is_threatened = others[1..].iter().any(|(_, other)| {
            other.length() >= self.body.length() && self.steps(other).contains(&cell)
        });
        worst + self.safety(cell, self.body.length() as i32) - if is_threatened { DEATH } else { 0 }
    }

    fn advantage(&self, heads: &[Head], foe: usize) -> i32 {
        let territories = self.field.divide(heads);
        let (own, foes) = (territories[self.index], territories[foe]);
        let lead = self.body.length() as i32 - self.world.bodies()[foe].length() as i32;
        let hunger = if lead < 3 { HUNGRY } else { SATED };
        let cramp = |cells: i32, body: &Body| (body.length() as i32 + 4 - cells).max(0);
        SPACE * (own.cells - foes.cells) - hunger * own.nearest_food.unwrap_or(25)
            + CRAMP
                * (cramp(foes.cells, &self.world.bodies()[foe]) - 2 * cramp(own.cells, self.body))
    }

    /// Nothing for a cell that is not closing and leads to `room` others, and less for any other.
    fn safety(&self, cell: Cell, room: i32) -> i32 {
        let alone = self.field.divide(&[Head { snake: self.index, cell }])[self.index];
        let is_closing = self.field.clear_times[cell] == usize::MAX;
        -(room - alone.cells).max(0) * 2 * CLOSING - if is_closing { CLOSING } else { 0 }
    }

    fn others(&self) -> impl Iterator<Item = (usize, &Body)> {
        let bodies = self.world.bodies().iter().enumerate();
        bodies.filter(|&(index, body)| index != self.index && body.is_alive())
    }

    fn steps(&self, body: &Body) -> Vec<Cell> {
        body.ways().into_iter().filter_map(|way| self.world.safe_step(body, way)).collect()
    }
}

const SPACE: i32 = 10;
const HUNGRY: i32 = 200;
const SATED: i32 = 40;
const CRAMP: i32 = 500;
