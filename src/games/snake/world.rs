//! The board, the snakes and the items, and the course of a round.

use std::rc::Rc;

use super::{
    Arena, Board, Body, Cell, Clock, Config, Item, Kind, Level, Pace, SnakeControls, Turns,
};
use crate::engine::{Award, Cue, Direction, Event, Feat, Game, Outcome, PackedInput, Seed};
use crate::route::GameId;

/// The state of a game of Snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Snake {
    pub(super) config: Config,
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
    highest_score: u32,
    clock: Clock,
    pub(super) has_turned: bool,
    pub(super) arena: Option<Arena>,
    pub(super) level: Option<Rc<Level>>,
    pub(super) has_drawn_food: bool,
    pub(super) outcome: Option<Outcome>,
}

impl Snake {
    pub(super) fn empty(board: Board, config: &Config, seed: Seed) -> Self {
        Self {
            config: config.clone(),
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
            clock: Clock::default(),
            has_turned: false,
            arena: None,
            level: None,
            has_drawn_food: false,
            outcome: None,
        }
    }

    /// A round on any board, in place of the one that the config names.
    pub fn on_board(board: Board, config: &Config, seed: Seed) -> Self {
        let mut world = Self::empty(board, config, seed);
        if let Some(lineup) = config.rules.lineup {
            world.arena = Some(Arena::begin(lineup, &mut world));
            return world;
        }
        let (body, first_food) = config.start(&world.board);
        world.bodies.push(body);
        if let Some(cell) = first_food {
            world.foods_placed += 1;
            world.add_item(Kind::Food, cell, Some(0));
        }
        world.serve();
        world
    }

    pub fn config(&self) -> &Config {
        &self.config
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
        self.arena.as_ref()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// How many of the snakes are steered by people.
    pub fn players(&self) -> usize {
        self.config.rules.lineup.map_or(1, |lineup| lineup.players)
    }

    /// Whether the first player has steered yet.
    pub fn has_turned(&self) -> bool {
        self.has_turned
    }

    /// Whether a snake takes up its cells. A lone snake stays where it died.
    pub fn is_on_the_board(&self, body: &Body) -> bool {
        body.is_alive() || self.config.rules.lineup.is_none()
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

    /// Whether moving onto `cell` now would kill, if every tail leaves in time.
    pub fn is_deadly(&self, cell: Cell) -> bool {
        self.is_solid(cell)
            || self.on_the_board().any(|body| body.tail() != cell && body.cells.contains(&cell))
    }

    /// The cell that a move this way leads to, unless that is deadly.
    pub fn safe_step(&self, body: &Body, way: Direction) -> Option<Cell> {
        self.board.neighbour(body.head(), way).filter(|&cell| !self.is_deadly(cell))
    }

    pub(super) fn is_solid(&self, cell: Cell) -> bool {
        let is_blocked = |item| self.twists().any(|twist| twist.blocks(self, item));
        self.board.is_wall(cell) || self.item_at(cell).is_some_and(is_blocked)
    }

    /// Milliseconds that a move takes, without any pause after it.
    pub fn move_time(&self) -> u32 {
        match &self.arena {
            Some(arena) => arena.move_time(self),
            None => self.config.pace.period(self.score),
        }
    }

    fn step_alone(&mut self, turns: Turns, events: &mut Vec<Event>) {
        let meals = self.meals;
        self.move_snakes(turns, events);
        if let Some(cell) = self.body().fatal {
            return self.end(Outcome::Lost, cell, events);
        }
        for twist in self.twists() {
            twist.on_move(self);
        }
        if self.meals != meals {
            self.serve();
            for twist in self.twists() {
                twist.after_meal(self);
            }
        }
        let is_out_of_room = !self.has_servings();
        if self.has_won(is_out_of_room) {
            self.end(Outcome::Won, self.body().head(), events);
        } else if is_out_of_room || self.has_reached_goal() {
            self.open_exit(events);
        }
    }

    fn has_reached_goal(&self) -> bool {
        self.config.rules.goal.is_some_and(|goal| self.score >= goal)
    }

    /// Whether the last move has won the round.
    pub(super) fn has_won(&self, is_out_of_room: bool) -> bool {
        if self.level().is_some_and(|level| level.exit.is_some()) {
            self.has_left_by_exit()
        } else {
            is_out_of_room || self.has_reached_goal()
        }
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

impl Game for Snake {
    const ID: GameId = GameId::Snake;

    type Config = Config;
    type Input = Turns;
    type Controls = SnakeControls;

    fn new(config: &Config, _rules: u32, seed: Seed) -> Self {
        match config.level() {
            Some(level) => Self::on_level(level, config),
            None => Self::on_board(config.board(), config, seed),
        }
    }

    fn period(&self) -> u32 {
        let pause: u32 = self.twists().map(|twist| twist.pause(self)).sum();
        self.arena.and_then(|arena| arena.wait()).unwrap_or(self.move_time() + pause)
    }

    fn step(&mut self, turns: Turns, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        let period = self.period();
        match self.arena {
            Some(mut arena) => {
                arena.step(self, turns, events);
                self.arena = Some(arena);
            }
            None => self.step_alone(turns, events),
        }
        self.highest_score = self.highest_score.max(self.score);
        self.clock.advance(period, self.score);
    }

    fn pack(turns: Turns) -> PackedInput {
        turns.pack()
    }

    fn unpack(packed: PackedInput) -> Turns {
        Turns::unpack(packed)
    }

    fn has_ghost(&self) -> bool {
        self.arena.is_none()
    }

    fn is_turn_based(&self) -> bool {
        let awaits_first_direction = self.level.is_some() && self.body().moves == 0;
        let awaits_players = self.arena.is_none_or(|arena| arena.awaits_players(self));
        awaits_first_direction || self.config.pace == Pace::Step && awaits_players
    }

    fn is_ranked_by_steps(&self) -> bool {
        self.level.is_some()
    }

    fn stars(&self) -> Option<Award> {
        let level = self.level().filter(|_| self.outcome == Some(Outcome::Won))?;
        let rank = level.stars(self.body().moves as u32);
        Some(Award { feat: Feat::Stage(self.config.stage?), rank })
    }

    fn countdown(&self) -> Option<u32> {
        self.arena?.countdown()
    }

    fn score(&self) -> u32 {
        self.score
    }

    /// Every win of a round with a goal counts as that goal, so that time alone ranks them.
    fn ranked_score(&self) -> u32 {
        let goal = self.config.rules.goal.filter(|_| self.outcome == Some(Outcome::Won));
        goal.unwrap_or(self.highest_score)
    }

    fn margin(&self) -> Option<i32> {
        self.arena.map(|arena| arena.margin())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
