//! A match between snakes: bouts, each with a countdown, closing walls and a winner.

mod lineup;
pub mod rival;
mod territory;

pub use self::lineup::{Lineup, MOST_SNAKES};
use super::{Board, Body, Cell, Kind, Snake, Turns};
use crate::engine::{Cue, Direction, Event, Outcome};

pub const BOUTS_TO_WIN: u32 = 3;
const START_LENGTH: usize = 5;
/// Snakes move as fast as a lone one does at this score.
const PACE_SCORE: u32 = 10;
/// The outermost ring of cells closes after this many moves, 45 s at the normal pace.
const FIRST_CLOSING: usize = 300;
/// The moves from one ring to the next, for all of which the next is marked.
const WARNING: usize = 15;

/// In milliseconds.
const COUNT_PERIOD: u32 = 700;
const RESULT_PERIOD: u32 = 1800;
const HURRIED_PERIOD: u32 = 20;

/// Where a bout stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Countdown(u32),
    Playing,
    /// With no winner if the last snakes died together.
    Decided {
        winner: Option<usize>,
    },
}

/// The state of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    pub lineup: Lineup,
    /// The bouts that each snake has taken.
    pub wins: [u32; MOST_SNAKES],
    /// Counted from 1.
    pub bout: u32,
    pub stage: Stage,
    /// In this bout.
    moves: usize,
}

impl Arena {
    /// Sets `world` up for the first bout.
    pub(super) fn begin(lineup: Lineup, world: &mut Snake) -> Self {
        let mut arena =
            Self { lineup, wins: [0; MOST_SNAKES], bout: 0, stage: Stage::Playing, moves: 0 };
        arena.next_bout(world);
        arena
    }

    pub fn countdown(&self) -> Option<u32> {
        if let Stage::Countdown(count) = self.stage { Some(count) } else { None }
    }

    /// The snake that has taken the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins == BOUTS_TO_WIN)
    }

    /// The most bouts that a snake other than the first has taken.
    pub fn wins_against(&self) -> u32 {
        self.wins[1..].iter().copied().max().unwrap_or(0)
    }

    pub(super) fn margin(&self) -> i32 {
        self.wins[0] as i32 - self.wins_against() as i32
    }

    /// Whether the snakes are moving, with a player's among them.
    pub fn awaits_players(&self, world: &Snake) -> bool {
        self.stage == Stage::Playing && self.has_living_player(world)
    }

    fn has_living_player(&self, world: &Snake) -> bool {
        world.bodies[..self.lineup.players].iter().any(Body::is_alive)
    }

    /// Whether the cell is among the next to become walls.
    pub fn is_closing(&self, board: &Board, cell: Cell) -> bool {
        self.stage == Stage::Playing && Some(ring_of(board, cell)) == self.closing_ring()
    }

    /// Whether the walls are about to close in for the first time.
    pub fn has_first_warning(&self) -> bool {
        self.stage == Stage::Playing && self.closing_ring() == Some(0)
    }

    fn closing_ring(&self) -> Option<usize> {
        (self.moves + WARNING).checked_sub(FIRST_CLOSING).map(|moves| moves / WARNING)
    }

    pub(super) fn move_time(&self, world: &Snake) -> u32 {
        if self.has_living_player(world) {
            world.config.pace.period(PACE_SCORE)
        } else {
            HURRIED_PERIOD
        }
    }

    /// Milliseconds until the next step, while the snakes stand still.
    pub(super) fn wait(&self) -> Option<u32> {
        match self.stage {
            Stage::Countdown(_) => Some(COUNT_PERIOD),
            Stage::Playing => None,
            Stage::Decided { .. } => Some(RESULT_PERIOD),
        }
    }

    pub(super) fn step(&mut self, world: &mut Snake, turns: Turns, events: &mut Vec<Event>) {
        let cue = match self.stage {
            Stage::Playing => return self.play(world, turns, events),
            Stage::Decided { .. } => {
                self.next_bout(world);
                Cue::Count
            }
            Stage::Countdown(count @ 2..) => {
                self.stage = Stage::Countdown(count - 1);
                Cue::Count
            }
            Stage::Countdown(_) => {
                self.stage = Stage::Playing;
                Cue::Serve
            }
        };
        events.push(world.event(cue, world.body().head()));
    }

    fn next_bout(&mut self, world: &mut Snake) {
        self.bout += 1;
        self.stage = Stage::Countdown(3);
        self.moves = 0;
        world.board = world.config.board();
        // The first two face each other. A lone third snake takes the two sides in turn.
        let corners = if self.bout % 2 == 1 { [0, 2, 1, 3] } else { [0, 2, 3, 1] };
        let corners = corners.into_iter().take(self.lineup.snakes());
        world.bodies = corners.map(|corner| start(&world.board, corner)).collect();
        world.items.clear();
        world.serve();
    }

    fn play(&mut self, world: &mut Snake, turns: Turns, events: &mut Vec<Event>) {
        let were_alive = survivors(world);
        world.move_snakes(turns, events);
        self.close_in(world, events);
        let alive = survivors(world);
        for index in were_alive.into_iter().filter(|index| !alive.contains(index)) {
            let cue = if index < self.lineup.players { Cue::Miss } else { Cue::Blast };
            events.push(world.event(cue, world.bodies[index].head()));
            turn_into_food(world, index);
        }
        world.serve();
        if alive.len() < 2 {
            self.decide(world, alive.first().copied(), events);
        }
    }

    fn close_in(&mut self, world: &mut Snake, events: &mut Vec<Event>) {
        let ring = self.closing_ring();
        self.moves += 1;
        if self.closing_ring() == ring {
            return;
        }
        events.push(world.event(Cue::Count, 0));
        for cell in 0..world.board.area() {
            if Some(ring_of(&world.board, cell)) == ring {
                world.board.add_wall(cell);
            }
        }
        world.items.retain(|item| !world.board.is_wall(item.cell));
    }

    fn decide(&mut self, world: &mut Snake, winner: Option<usize>, events: &mut Vec<Event>) {
        self.stage = Stage::Decided { winner };
        let Some(winner) = winner else { return };
        self.wins[winner] += 1;
        world.score = self.wins[0];
        let (is_player, head) = (winner < self.lineup.players, world.bodies[winner].head());
        if self.champion().is_some() {
            world.end(if is_player { Outcome::Won } else { Outcome::Lost }, head, events);
        } else if is_player {
            events.push(world.event(Cue::Point, head));
        }
    }
}

fn survivors(world: &Snake) -> Vec<usize> {
    (0..world.bodies.len()).filter(|&index| world.bodies[index].is_alive()).collect()
}

fn turn_into_food(world: &mut Snake, index: usize) {
    let free = world.free_cells();
    for cell in world.bodies[index].cells.clone().into_iter().filter(|&cell| free[cell]) {
        world.add_item(Kind::Food, cell, None);
    }
}

/// How many cells lie between a cell and the nearest edge.
fn ring_of(board: &Board, cell: Cell) -> usize {
    let (x, y) = board.position(cell);
    x.min(y).min(board.width - 1 - x).min(board.height - 1 - y)
}

/// The snake at the bottom left of a square board, turned clockwise by `corner` quarters.
fn start(board: &Board, corner: usize) -> Body {
    let (last, inset) = (board.width - 1, board.width / 6);
    let cell = |along| {
        let (x, y) = (0..corner).fold((along, last - inset), |(x, y), _| (last - y, x));
        board.cell(x, y)
    };
    let cells = (inset + 1..=inset + START_LENGTH).rev().map(cell).collect();
    Body::new(board, cells, Direction::Right.turned(corner))
}
