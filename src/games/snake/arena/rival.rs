//! The computer's snakes. They remember nothing, and see only the board. Their turns are inputs
//! like a player's, so a change here alters no replay.

use super::territory::{Field, Head, Territory};
use super::{Strength, master};
use crate::engine::{Direction, Random};
use crate::games::snake::{Body, Cell, SnakeGame};

// A move is rated in hundredths of one step towards food.
const STEP: i32 = 100;
const CLOSING_CELL: i32 = 1000 * STEP;
/// For each cell by which the room ahead is too small.
const TRAP: i32 = 2 * CLOSING_CELL;
const DEATH: i32 = 100_000 * STEP;

/// Easy misjudges each move by up to this much, and wants this many cells ahead at any length.
const EASY_ERROR: usize = 330;
const EASY_ROOM: i32 = 8;

/// Normal goes this far out of its way to avoid the head of a snake that is this much longer.
const FEAR: i32 = 5 * STEP;
const FEARED_LEAD: i32 = 2;

/// What Hard gives for a cell that it reaches before its foe, and for one that either is short of.
const SPACE: i32 = 10;
const CRAMP: i32 = 20 * STEP;
/// Hard is hungry until it is this much longer than its foe.
const SAFE_LEAD: i32 = 3;
const HUNGRY: i32 = 2 * STEP;
const SATED: i32 = 40;
/// The steps that are counted when another snake is nearer to every food.
const FAR: i32 = 40;

/// The turn that snake `index` takes, or `None` to go straight on.
pub fn choose(game: &SnakeGame, index: usize, strength: Strength) -> Option<Direction> {
    let body = &game.bodies()[index];
    let arena = game.arena()?;
    let character = arena.lineup.character(index).filter(|_| arena.lineup.habits);
    // The two strongest want food more, and a habit must still show beside that.
    let percent = if matches!(strength, Strength::Hard | Strength::Master) { 150 } else { 100 };
    let liking = |way| {
        let (Some(character), Some(cell)) = (character, game.board().neighbour(body.head(), way))
        else {
            return 0;
        };
        let nearest =
            nearest_other(game, index, cell).map_or(0, |other| distance_to(game, other, cell));
        character.liking(way != body.heading, nearest) * percent / 100
    };
    let way = match strength {
        Strength::Easy => {
            let mut errors =
                Random::new(game.prizes().iter().sum::<Cell>() as u64, body.moves as u64);
            best_way(game, index, liking, |view, cell, _| {
                view.easy(cell) + errors.below(EASY_ERROR) as i32
            })
        }
        Strength::Normal => best_way(game, index, liking, |view, cell, _| view.normal(cell)),
        Strength::Hard => {
            best_way(game, index, liking, |view, cell, to_beat| view.hard(cell, to_beat))
        }
        Strength::Master => {
            master::choose(game, arena, [index, nearest_other(game, index, body.head())?], liking)
        }
    };
    way.filter(|&way| way != body.heading)
}

/// Of the ways that are not deadly. `rate` is given the rating that would be the best so far.
fn best_way(
    game: &SnakeGame,
    index: usize,
    liking: impl Fn(Direction) -> i32,
    mut rate: impl FnMut(&View, Cell, i32) -> i32,
) -> Option<Direction> {
    let body = &game.bodies()[index];
    let view = View { game, field: Field::of(game), index, body };
    let (mut best, mut best_rating) = (None, i32::MIN);
    for way in body.ways() {
        let Some(cell) = game.safe_step(body, way) else { continue };
        let liking = liking(way);
        let rating = liking + rate(&view, cell, best_rating.saturating_sub(liking));
        if rating > best_rating {
            (best, best_rating) = (Some(way), rating);
        }
    }
    best
}

/// The living snakes besides `index`. They are counted on from its own seat, or every tie would turn it
/// against the first player.
fn others(game: &SnakeGame, index: usize) -> impl Iterator<Item = usize> {
    let bodies = game.bodies();
    let seats = (1..bodies.len()).map(move |after| (index + after) % bodies.len());
    seats.filter(|&snake| bodies[snake].is_alive())
}

fn nearest_other(game: &SnakeGame, index: usize, cell: Cell) -> Option<usize> {
    others(game, index).min_by_key(|&snake| distance_to(game, snake, cell))
}

/// From a snake's head.
fn distance_to(game: &SnakeGame, snake: usize, cell: Cell) -> usize {
    game.board().distance(game.bodies()[snake].head(), cell)
}

/// The board from one snake's side. Its methods rate a move of that snake onto a cell.
struct View<'a> {
    game: &'a SnakeGame,
    field: Field,
    index: usize,
    body: &'a Body,
}

impl View<'_> {
    /// Heads for food in a straight line, and sees only the smallest traps.
    fn easy(&self, cell: Cell) -> i32 {
        let board = self.game.board();
        let foods = self.game.items().iter().map(|food| board.distance(cell, food.cell));
        self.safety(cell, EASY_ROOM) - STEP * foods.min().unwrap_or(0) as i32
    }

    /// Takes the shortest way to food that leaves room for its body, and shuns much longer snakes.
    fn normal(&self, cell: Cell) -> i32 {
        let is_threat = |other: &Body| {
            other.is_alive()
                && length(other) >= length(self.body) + FEARED_LEAD
                && self.game.board().distance(other.head(), cell) == 1
        };
        let fear = if self.game.bodies().iter().any(is_threat) { FEAR } else { 0 };
        let to_food = self.alone(cell, usize::MAX).nearest_food.unwrap_or(0);
        self.safety(cell, length(self.body)) - STEP * to_food - fear
    }

    /// Looks at how it stands after the best answer of the nearest snake, its foe. It stops at the
    /// first answer that leaves the move no better than `to_beat`.
    fn hard(&self, cell: Cell, to_beat: i32) -> i32 {
        let bodies = self.game.bodies();
        let Some(foe) = nearest_other(self.game, self.index, cell) else { return 0 };
        let mut answers = Vec::new();
        for snake in others(self.game, self.index) {
            let cells = bodies[snake].ways().map(|way| self.game.safe_step(&bodies[snake], way));
            answers.extend(cells.into_iter().flatten().map(|cell| Head { snake, cell }));
        }
        let (foes, bystanders): (Vec<_>, Vec<_>) =
            answers.iter().partition(|head| head.snake == foe);
        let safety = self.safety(cell, length(self.body));
        if answers.iter().any(|head| head.cell == cell && self.yields_to(head.snake)) {
            return safety - DEATH;
        }
        // With no answer left, the foe dies on this move.
        let mut rating = safety + CLOSING_CELL;
        for answer in foes.into_iter().filter(|answer: &Head| answer.cell != cell) {
            let others = [&[answer], &bystanders[..]].concat();
            rating = rating.min(safety + self.standing(cell, foe, &others));
            if rating <= to_beat {
                break;
            }
        }
        rating
    }

    fn standing(&self, cell: Cell, foe: usize, others: &[Head]) -> i32 {
        let (mut heads, weaker): (Vec<_>, Vec<_>) =
            others.iter().partition(|head| self.yields_to(head.snake));
        heads.push(Head { snake: self.index, cell });
        heads.extend(weaker);
        let territories = self.field.divide(&heads, usize::MAX);

        let (own, foes) = (territories[self.index], territories[foe]);
        let (own_length, foes_length) = (length(self.body), length(&self.game.bodies()[foe]));
        let hunger = if own_length < foes_length + SAFE_LEAD { HUNGRY } else { SATED };
        let shortfall = |territory: Territory, length: i32| (length + 4 - territory.cells).max(0);
        SPACE * (own.cells - foes.cells) - hunger * own.nearest_food.unwrap_or(FAR)
            + CRAMP * (shortfall(foes, foes_length) - 2 * shortfall(own, own_length))
    }

    /// Whether meeting that snake head to head would be fatal.
    fn yields_to(&self, snake: usize) -> bool {
        self.game.bodies()[snake].length() >= self.body.length()
    }

    /// Nothing for a cell that is not closing and leads to `room` others, and less for any other.
    fn safety(&self, cell: Cell, room: i32) -> i32 {
        let is_closing = self.field.is_shut(cell);
        -TRAP * (room - self.alone(cell, room as usize).cells).max(0)
            - CLOSING_CELL * i32::from(is_closing)
    }

    /// What it could reach if the other snakes went nowhere.
    fn alone(&self, cell: Cell, most_cells: usize) -> Territory {
        self.field.divide(&[Head { snake: self.index, cell }], most_cells)[self.index]
    }
}

fn length(body: &Body) -> i32 {
    body.length() as i32
}
