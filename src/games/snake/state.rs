//! The board, the snakes and the items, as they stand.

use std::rc::Rc;

use super::puzzle::PuzzleState;
use super::{Arena, Board, Body, Cell, Character, Config, Item, Level, Rules, Stopwatch};
use crate::engine::{Cue, Event, Outcome, Seat, Seed};

/// What a mode adds to the state.
#[derive(Clone, Debug, PartialEq)]
pub enum ModeState {
    Free,
    Arena(Arena),
    Level {
        level: Rc<Level>,
        /// The food on the board is still that which the level drew.
        has_drawn_food: bool,
    },
    Puzzle(PuzzleState),
}

/// The state of a game of Snake.
#[derive(Clone, Debug, PartialEq)]
pub struct SnakeGame {
    pub(super) config: Config,
    pub(super) rules: Rules,
    pub(super) mode: ModeState,
    pub(super) board: Board,
    pub(super) seed: Seed,
    /// The players' first. A dead one stays listed, to be drawn.
    pub(super) bodies: Vec<Body>,
    pub(super) items: Vec<Item>,
    /// How many items, foods and other things have been given a place.
    pub(super) items_made: u32,
    pub(super) foods_placed: u64,
    pub(super) extras_placed: u64,
    /// The foods eaten, gold left out.
    pub(super) meals: u32,
    pub(super) score: u32,
    pub(super) highest_score: u32,
    pub(super) stopwatch: Stopwatch,
    pub(super) has_turned: bool,
    /// Whether having no room left for food is as good as reaching the goal.
    pub(super) wins_out_of_room: bool,
    pub(super) outcome: Option<Outcome>,
}

impl SnakeGame {
    pub(super) fn empty(board: Board, rules: Rules, config: &Config, seed: Seed) -> Self {
        Self {
            config: config.clone(),
            rules,
            mode: ModeState::Free,
            board,
            seed,
            bodies: Vec::new(),
            items: Vec::new(),
            items_made: 0,
            foods_placed: 0,
            extras_placed: 0,
            meals: 0,
            score: 0,
            highest_score: 0,
            stopwatch: Stopwatch::default(),
            has_turned: false,
            wins_out_of_room: true,
            outcome: None,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn mode(&self) -> &ModeState {
        &self.mode
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The first player's snake, which outside the arena is the only one.
    pub fn body(&self) -> &Body {
        &self.bodies[0]
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn item_at(&self, cell: Cell) -> Option<Item> {
        self.items.iter().find(|item| item.cell == cell).copied()
    }

    /// The cells that are worth going to.
    pub fn prizes(&self) -> Vec<Cell> {
        self.items.iter().filter(|item| !item.kind.is_hazard()).map(|item| item.cell).collect()
    }

    pub fn arena(&self) -> Option<&Arena> {
        if let ModeState::Arena(arena) = &self.mode { Some(arena) } else { None }
    }

    /// A puzzle has one too, without the pieces that only puzzles have.
    pub fn level(&self) -> Option<&Rc<Level>> {
        match &self.mode {
            ModeState::Level { level, .. } => Some(level),
            ModeState::Puzzle(state) => Some(&state.puzzle.level),
            ModeState::Free | ModeState::Arena(_) => None,
        }
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    /// How many of the snakes are steered by people.
    pub fn players(&self) -> usize {
        self.arena().map_or(1, |arena| arena.lineup.players)
    }

    /// The rival in a seat, or `None` for a player.
    pub fn character(&self, seat: Seat) -> Option<Character> {
        self.arena()?.lineup.character(seat)
    }

    /// Whether the first player has steered yet.
    pub fn has_turned(&self) -> bool {
        self.has_turned
    }

    /// Whether a snake takes up its cells. A lone snake stays where it died.
    pub fn is_on_the_board(&self, body: &Body) -> bool {
        body.is_alive() || self.arena().is_none()
    }

    pub(super) fn on_the_board(&self) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(|body| self.is_on_the_board(body))
    }

    /// For each cell, the first move from now on which it can be entered if no snake grows: 0 for
    /// one that is clear, and `usize::MAX` for a wall or a hazard.
    pub fn clear_times(&self) -> Vec<usize> {
        let mut times = vec![0; self.board.area()];
        for body in self.on_the_board() {
            for (index, &cell) in body.cells.iter().enumerate() {
                times[cell] = body.length() - index;
            }
        }
        for item in self.items.iter().filter(|item| item.kind.is_hazard()) {
            times[item.cell] = usize::MAX;
        }
        for cell in (0..self.board.area()).filter(|&cell| self.board.is_wall(cell)) {
            times[cell] = usize::MAX;
        }
        times
    }

    pub(super) fn end(&mut self, outcome: Outcome, at: Cell, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(self.event(if outcome == Outcome::Won { Cue::Win } else { Cue::Lose }, at));
    }

    pub(super) fn event(&self, cue: Cue, cell: Cell) -> Event {
        let (x, y) = self.board.position(cell);
        let centre = |at: usize, size: usize| (at as f64 + 0.5) / size as f64;
        Event::new(cue, [centre(x, self.board.width), centre(y, self.board.height)])
    }
}
