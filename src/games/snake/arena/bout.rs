//! The course of a match: bouts, each with a countdown, closing walls and a winner.

use super::{Arena, BoutPhase, Fall, ring_of};
use crate::engine::{Cue, Direction, Event, Outcome, Seed};
use crate::games::snake::{
    Board, Body, Config, Edges, Kind, Lineup, MOST_SNAKES, ModeState, Rules, Size, SnakeGame, Turns,
};

const START_LENGTH: usize = 5;
/// Snakes move as fast as a lone one does at this score.
const PACE_SCORE: u32 = 10;
/// Milliseconds that a move takes once every player is out.
const HURRIED_PERIOD: u32 = 20;

const RULES: Rules = Rules { edges: Edges::Wall, foods: 3, ..Rules::PLAIN };

impl SnakeGame {
    pub(in crate::games::snake) fn in_arena(
        lineup: Lineup,
        size: Size,
        config: &Config,
        seed: Seed,
    ) -> Self {
        // With an odd side, every head starts on the same colour of a chessboard, so that any two
        // can meet on a cell.
        let side = match size {
            Size::Small => 17,
            Size::Normal => 21,
            Size::Large => 27,
        };
        let mut game = Self::empty(Board::open(side, side, false), RULES, config, seed);
        let mut arena = Arena {
            lineup,
            wins: [0; MOST_SNAKES],
            bout: 0,
            phase: BoutPhase::Playing,
            moves: 0,
            falls: [None; MOST_SNAKES],
        };
        arena.next_bout(&mut game);
        game.mode = ModeState::Arena(arena);
        game
    }
}

impl Arena {
    /// Whether the snakes are moving, with a player's among them.
    pub fn awaits_players(&self, game: &SnakeGame) -> bool {
        self.phase == BoutPhase::Playing && self.has_living_player(game)
    }

    pub fn has_living_player(&self, game: &SnakeGame) -> bool {
        game.bodies[..self.lineup.players].iter().any(Body::is_alive)
    }

    pub(in crate::games::snake) fn move_time(&self, game: &SnakeGame) -> u32 {
        if self.has_living_player(game) {
            game.config.pace.period(PACE_SCORE)
        } else {
            HURRIED_PERIOD
        }
    }

    pub(in crate::games::snake) fn step(
        &mut self,
        game: &mut SnakeGame,
        turns: Turns,
        events: &mut Vec<Event>,
    ) {
        let cue = match self.phase {
            BoutPhase::Playing => return self.play(game, turns, events),
            BoutPhase::Decided { .. } => {
                self.next_bout(game);
                Cue::Count
            }
            BoutPhase::Countdown(count @ 2..) => {
                self.phase = BoutPhase::Countdown(count - 1);
                Cue::Count
            }
            BoutPhase::Countdown(_) => {
                self.phase = BoutPhase::Playing;
                Cue::Serve
            }
        };
        events.push(game.event(cue, game.body().head()));
    }

    fn next_bout(&mut self, game: &mut SnakeGame) {
        self.bout += 1;
        self.phase = BoutPhase::Countdown(3);
        (self.moves, self.falls) = (0, [None; MOST_SNAKES]);
        game.board = Board::open(game.board.width, game.board.height, false);
        // The first two face each other. A lone third snake takes the two sides in turn.
        let corners = if self.bout % 2 == 1 { [0, 2, 1, 3] } else { [0, 2, 3, 1] };
        let corners = corners.into_iter().take(self.lineup.snakes());
        game.bodies = corners.map(|corner| start(&game.board, corner)).collect();
        game.items.clear();
        game.serve();
    }

    fn play(&mut self, game: &mut SnakeGame, turns: Turns, events: &mut Vec<Event>) {
        let were_alive = survivors(game);
        game.move_snakes(turns, events);
        self.close_in(game, events);
        let alive = survivors(game);
        for &index in were_alive.iter().filter(|index| !alive.contains(index)) {
            self.falls[index] = Some((Fall::of(game, index, &were_alive), self.moves));
            let cue = if index < self.lineup.players { Cue::Miss } else { Cue::Blast };
            events.push(game.event(cue, game.bodies[index].head()));
            turn_into_food(game, index);
        }
        game.serve();
        if alive.len() < 2 {
            self.decide(game, alive.first().copied(), events);
        }
    }

    fn close_in(&mut self, game: &mut SnakeGame, events: &mut Vec<Event>) {
        let ring = self.closing_ring();
        self.moves += 1;
        if self.closing_ring() == ring {
            return;
        }
        events.push(game.event(Cue::Count, 0));
        for cell in 0..game.board.area() {
            if Some(ring_of(&game.board, cell)) == ring {
                game.board.add_wall(cell);
            }
        }
        game.items.retain(|item| !game.board.is_wall(item.cell));
    }

    fn decide(&mut self, game: &mut SnakeGame, winner: Option<usize>, events: &mut Vec<Event>) {
        self.phase = BoutPhase::Decided { winner };
        let Some(winner) = winner else { return };
        self.wins[winner] += 1;
        game.score = self.wins[0];
        let (is_player, head) = (winner < self.lineup.players, game.bodies[winner].head());
        if self.champion().is_some() {
            game.end(if is_player { Outcome::Won } else { Outcome::Lost }, head, events);
        } else if is_player {
            events.push(game.event(Cue::Point, head));
        }
    }
}

fn survivors(game: &SnakeGame) -> Vec<usize> {
    (0..game.bodies.len()).filter(|&index| game.bodies[index].is_alive()).collect()
}

fn turn_into_food(game: &mut SnakeGame, index: usize) {
    let free = game.free_cells();
    for cell in game.bodies[index].cells.clone().into_iter().filter(|&cell| free[cell]) {
        game.add_item(Kind::Food, cell, None);
    }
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
