//! Moving, eating and dying.

use std::collections::VecDeque;

use strum::VariantArray;

use super::{Board, Cell, Config, Mode, Pace, SnakeControls};
use crate::engine::{Cue, Direction, Event, Game, Outcome, PackedInput, Random, Seed};
use crate::route::GameId;

/// The move that brought the head to a cell. The rules never read it, and drawing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Cell,
    pub heading: Direction,
    pub ate: bool,
}

/// The state of a game of Snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    config: Config,
    board: Board,
    seed: Seed,
    /// Head first.
    body: VecDeque<Cell>,
    /// One for each cell of the body.
    trail: VecDeque<Step>,
    moves: usize,
    has_turned: bool,
    /// By the body or a wall.
    covered: Vec<bool>,
    heading: Direction,
    food: Vec<Cell>,
    food_served: u64,
    score: u32,
    outcome: Option<Outcome>,
    fatal: Option<Cell>,
}

impl Snake {
    /// A round on any board, in place of the one that the config names.
    pub fn on_board(board: Board, config: &Config, seed: Seed) -> Self {
        let start = config.start(&board);
        let mut covered: Vec<_> = (0..board.area()).map(|cell| board.is_wall(cell)).collect();
        for &cell in &start.body {
            covered[cell] = true;
        }
        let mut snake = Self {
            config: *config,
            trail: starting_trail(&board, &start.body),
            moves: 0,
            has_turned: false,
            board,
            seed,
            body: start.body.into(),
            covered,
            heading: start.heading,
            food: start.food.into_iter().collect(),
            food_served: start.food.is_some().into(),
            score: 0,
            outcome: None,
            fatal: None,
        };
        snake.serve_food();
        snake
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    pub fn trail(&self) -> &VecDeque<Step> {
        &self.trail
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn has_turned(&self) -> bool {
        self.has_turned
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    /// The cell that ended the round: the one run into, or the head at a deadly edge.
    pub fn fatal(&self) -> Option<Cell> {
        self.fatal
    }

    /// Whether moving onto `cell` now would end the round. The tail leaves in time.
    pub fn is_deadly(&self, cell: Cell) -> bool {
        self.covered[cell] && self.body.back() != Some(&cell)
    }

    /// Whether the next move ends the round, unless it turns.
    pub fn faces_death(&self) -> bool {
        self.board.neighbour(self.head(), self.heading).is_none_or(|cell| self.is_deadly(cell))
    }

    fn free_cells(&self) -> usize {
        self.covered.iter().filter(|&&covered| !covered).count() - self.food.len()
    }

    fn serve_food(&mut self) {
        while self.food.len() < self.config.foods_at_once() && self.free_cells() > 0 {
            // A stream per food keeps two players of one seed in step after one draws a taken cell.
            let mut stream = Random::new(self.seed, self.food_served);
            let mut cells = std::iter::repeat_with(|| stream.below(self.board.area()));
            let free = cells.find(|cell| !self.covered[*cell] && !self.food.contains(cell));
            self.food.extend(free);
            self.food_served += 1;
        }
    }

    /// Where the head stands after eating `food`: there, or at the other end of a portal.
    pub fn landing(&self, food: Cell) -> Cell {
        let other = self.food.iter().find(|&&other| other != food);
        other.filter(|_| self.config.mode == Mode::Portal).copied().unwrap_or(food)
    }

    fn advance(&mut self, entered: Cell, events: &mut Vec<Event>) {
        let eats = self.food.contains(&entered);
        let cell = if eats { self.landing(entered) } else { entered };
        self.trail.push_front(Step { from: self.head(), heading: self.heading, ate: eats });
        self.moves += 1;
        if eats {
            self.food.retain(|food| ![entered, cell].contains(food));
            self.score += 1;
            events.push(self.event(Cue::Eat, cell));
        } else if let Some(tail) = self.body.pop_back() {
            self.covered[tail] = false;
            self.trail.pop_back();
        }
        self.body.push_front(cell);
        self.covered[cell] = true;
        if eats {
            self.serve_food();
        }
        if self.food.is_empty() {
            self.outcome = Some(Outcome::Won);
            events.push(self.event(Cue::Win, cell));
        }
    }

    fn event(&self, cue: Cue, cell: Cell) -> Event {
        let (x, y) = self.board.position(cell);
        let centre = |at: usize, size: usize| (at as f64 + 0.5) / size as f64;
        Event::new(cue, [centre(x, self.board.width), centre(y, self.board.height)])
    }
}

fn starting_trail(board: &Board, body: &[Cell]) -> VecDeque<Step> {
    let step = |pair: &[Cell]| {
        let heading = board.direction(pair[1], pair[0]).unwrap_or(Direction::Right);
        Step { from: pair[1], heading, ate: false }
    };
    let mut trail: VecDeque<Step> = body.windows(2).map(step).collect();
    // The tail came from nowhere, and is given the step of the cell before it.
    trail.push_back(trail[trail.len() - 1]);
    trail
}

impl Game for Snake {
    const ID: GameId = GameId::Snake;
    const HAS_GHOST: bool = true;

    type Config = Config;
    /// A turn, or `None` to go straight on.
    type Input = Option<Direction>;
    type Controls = SnakeControls;

    fn new(config: &Config, _rules: u32, seed: Seed) -> Self {
        Self::on_board(config.board(), config, seed)
    }

    fn period(&self) -> u32 {
        self.config.pace.period(self.score)
    }

    fn step(&mut self, turn: Option<Direction>, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        if let Some(turn) = turn.filter(|turn| turn.opposite() != self.heading) {
            self.has_turned |= turn != self.heading;
            self.heading = turn;
        }
        match self.board.neighbour(self.head(), self.heading) {
            Some(cell) if !self.is_deadly(cell) => self.advance(cell, events),
            obstacle => {
                let fatal = obstacle.unwrap_or(self.head());
                self.fatal = Some(fatal);
                self.outcome = Some(Outcome::Lost);
                events.push(self.event(Cue::Lose, fatal));
            }
        }
    }

    fn pack(turn: Option<Direction>) -> PackedInput {
        [turn.map_or(0, |turn| turn as i16 + 1), 0]
    }

    fn unpack([turn, _]: PackedInput) -> Option<Direction> {
        Direction::VARIANTS.get((turn as usize).wrapping_sub(1)).copied()
    }

    fn is_turn_based(&self) -> bool {
        self.config.pace == Pace::Step
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
