//! The course of a round, from its start to its end.

use super::{Arena, Board, Config, FreePlay, Kind, Mode, ModeState, Pace, SnakeGame, Turns};
use crate::engine::{Event, Game, Input, Loss, Options, Outcome, Seed, Standing, Tiebreak};
use crate::route::GameId;

/// Milliseconds. A puzzle has no pace, so this is only how fast it is watched.
const PUZZLE_MOVE_TIME: u32 = 300;

impl Game for SnakeGame {
    const ID: GameId = GameId::Snake;

    type Config = Config;
    type Input = Turns;

    fn new(config: &Config, rules: u32, seed: Seed) -> Self {
        match &config.mode {
            &Mode::Free(free) => Self::on_board(free.board(), free, config.pace, seed),
            &Mode::Arena { lineup, size } => Self::in_arena(lineup, size, config, seed),
            // Only a level with no room for food has rules 2, under which that does not win it.
            Mode::Level(source) => {
                Self { wins_out_of_room: rules == 1, ..Self::on_level(source.level(), config) }
            }
            Mode::Puzzle(source) => Self::on_puzzle(source.puzzle(), config),
        }
    }

    fn period(&self) -> u32 {
        let pause: u32 = self.twists().map(|twist| twist.pause(self)).sum();
        self.arena().and_then(Arena::wait).unwrap_or(self.move_time() + pause)
    }

    fn step(&mut self, turns: Turns, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        let period = self.period();
        match self.mode {
            ModeState::Arena(mut arena) => {
                arena.step(self, turns, events);
                self.mode = ModeState::Arena(arena);
            }
            ModeState::Free | ModeState::Level { .. } => self.step_alone(turns, events),
            ModeState::Puzzle(_) => {
                if let Some(way) = turns.get(0) {
                    self.step_in_puzzle(way, events);
                }
            }
        }
        self.highest_score = self.highest_score.max(self.score);
        self.stopwatch.advance(period, self.score);
    }

    fn refuses(&self, turns: Turns, events: &mut Vec<Event>) -> bool {
        let Some(state) = self.puzzle() else { return false };
        let is_refused = !turns.get(0).is_some_and(|way| state.allows(way));
        if is_refused {
            events.extend(turns.get(0).map(|way| self.bump(way)));
        }
        is_refused
    }

    // Placing or moving food looks at every cell.
    fn step_cost(&self) -> usize {
        1 + self.board.area() / 500 + self.items.len() / 20
    }

    fn is_turn_based(&self) -> bool {
        let awaits_first_direction = self.level().is_some() && self.body().moves == 0;
        let awaits_players = self.arena().is_none_or(|arena| arena.awaits_players(self));
        self.puzzle().is_some()
            || awaits_first_direction
            || self.config.pace == Pace::Step && awaits_players
    }

    fn countdown(&self) -> Option<u32> {
        self.arena()?.countdown()
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn standing(&self) -> Standing {
        let measure = self.config.mode_info().measure;
        if self.outcome != Some(Outcome::Won) {
            // Undo takes food back, so nothing in a puzzle counts until it is solved.
            let score = if self.puzzle().is_some() { 0 } else { self.highest_score };
            // Gold can carry the score past the goal on the way to an exit. That must not outrank a win.
            let score = score.min(self.rules.goal.unwrap_or(u32::MAX));
            return Standing { measure, score, tiebreak: None };
        }
        let tiebreak = match &self.mode {
            ModeState::Free => Tiebreak::Time(self.stopwatch.elapsed),
            ModeState::Arena(arena) => Tiebreak::Margin(arena.margin()),
            ModeState::Level { .. } | ModeState::Puzzle(_) => {
                Tiebreak::Moves(self.body().moves as u32)
            }
        };
        // Every win of a round with a goal counts as that goal, so that the tiebreak alone ranks them.
        Standing {
            measure,
            score: self.rules.goal.unwrap_or(self.highest_score),
            tiebreak: Some(tiebreak),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn loss(&self) -> Option<Loss> {
        let body = self.body();
        // The fatal move is not among the body's.
        let steps_since =
            self.arena().map_or(0, |arena| arena.moves().saturating_sub(body.moves + 1));
        let steps_into_bout = self.arena().map(|arena| arena.moves() - steps_since);
        (self.outcome == Some(Outcome::Lost)).then_some(Loss {
            cause: body.killed_by?,
            steps_since,
            steps_into_bout,
        })
    }
}

impl SnakeGame {
    /// Free play on any board, in place of the one that its options give.
    pub fn on_board(board: Board, free: FreePlay, pace: Pace, seed: Seed) -> Self {
        let mut game =
            Self::empty(board, free.rules, &Config { mode: Mode::Free(free), pace }, seed);
        let (body, first_food) = free.start(&game.board);
        game.bodies.push(body);
        if let Some(cell) = first_food {
            game.foods_placed += 1;
            game.add_item(Kind::Food, cell, Some(0));
        }
        game.serve();
        game
    }

    /// Milliseconds that a move takes, without any pause after it.
    pub fn move_time(&self) -> u32 {
        match &self.mode {
            ModeState::Arena(arena) => arena.move_time(self),
            ModeState::Puzzle(_) => PUZZLE_MOVE_TIME,
            ModeState::Free | ModeState::Level { .. } => self.config.pace.period(self.score),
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
        let is_out_of_room = self.wins_out_of_room && !self.has_servings();
        if self.has_won(is_out_of_room) {
            self.end(Outcome::Won, self.body().head(), events);
        } else if is_out_of_room || self.has_reached_goal() {
            self.open_exit(events);
        }
    }

    fn has_reached_goal(&self) -> bool {
        self.rules.goal.is_some_and(|goal| self.score >= goal)
    }

    /// Whether the last move has won the round.
    pub(super) fn has_won(&self, is_out_of_room: bool) -> bool {
        if self.level().is_some_and(|level| level.exit.is_some()) {
            self.has_left_by_exit()
        } else {
            is_out_of_room || self.has_reached_goal()
        }
    }
}
