//! A puzzle as a game of Snake: its position decides each move, and the body and the items follow.

use std::rc::Rc;

use super::{Puzzle, PuzzleState};
use crate::engine::{Cue, Direction, Event, Outcome};
use crate::games::snake::{Config, ModeState, SnakeGame};

impl SnakeGame {
    pub fn on_puzzle(puzzle: Rc<Puzzle>, config: &Config) -> Self {
        let mut game = Self::as_drawn(&puzzle.level, config);
        let state = PuzzleState::start(puzzle);
        // For the look of it alone: the snake does not start with its face to a wall.
        if let Some(way) = game.body().ways().into_iter().find(|&way| state.allows(way)) {
            game.bodies[0].heading = way;
        }
        game.mode = ModeState::Puzzle(state);
        if game.items.is_empty() {
            game.open_exit(&mut Vec::new());
        }
        game
    }

    pub fn puzzle(&self) -> Option<&PuzzleState> {
        if let ModeState::Puzzle(state) = &self.mode { Some(state) } else { None }
    }

    /// A move that is refused changes nothing.
    pub(in crate::games::snake) fn step_in_puzzle(
        &mut self,
        way: Direction,
        events: &mut Vec<Event>,
    ) {
        let entered = self.board.neighbour(self.body().head(), way);
        let ModeState::Puzzle(state) = &mut self.mode else { return };
        let Some((next, entered)) = state.position.after(&state.puzzle, way).zip(entered) else {
            return;
        };
        let (is_solved, has_eaten_all) =
            (next.is_solved(&state.puzzle), next.uneaten().count() == 0);
        let cues = state.advance(next, entered, way);

        events.push(self.event(Cue::Turn, entered));
        events.extend(cues.into_iter().map(|(cue, cell)| self.event(cue, cell)));
        // `Position::after` has decided. This gives the body its trail for drawing, and the meal its cues.
        self.bodies[0].heading = way;
        self.enter(0, entered, events);
        if is_solved {
            self.end(Outcome::Won, self.body().head(), events);
        } else if has_eaten_all {
            self.open_exit(events);
        }
    }

    /// Halfway from the head to what has stopped it.
    pub(in crate::games::snake) fn bump(&self, way: Direction) -> Event {
        let mut event = self.event(Cue::Bump, self.body().head());
        let (dx, dy) = way.offset();
        event.at[0] += dx as f64 / (2 * self.board.width) as f64;
        event.at[1] += dy as f64 / (2 * self.board.height) as f64;
        event
    }
}
