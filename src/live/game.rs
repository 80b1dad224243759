//! What a game adds in order to be played live.

use crate::codec::{checksum, to_bytes};
use crate::engine::{Controller, Cue, Direction, Event, Game, Gesture, Outcome, Playable, Seat};
use crate::games::pong::{self, Pong};
use crate::games::snake::{self, BoutPhase, Lineup, MOST_SNAKES, Pace, Size, SnakeGame};
use crate::round::Seats;

pub const MOST_SEATS: usize = MOST_SNAKES;

/// A mouse or a finger is never further from a court than this many of its widths.
const FARTHEST_POINTER: f64 = 100.0;

pub trait LiveGame: Playable {
    const MOST_PLAYERS: usize;

    /// What a new lobby offers.
    fn usual_options() -> Self::Config;
    /// The same options for two or more players. `None` if they cannot be played live.
    fn with_players(config: &Self::Config, players: usize) -> Option<Self::Config>;
    /// The options of a round that one player can play, and send as a challenge.
    fn options_alone() -> Self::Config;

    /// The gesture as every device applies it, or `None` if it does nothing in this game.
    fn shared_gesture(gesture: Gesture) -> Option<Gesture>;
    /// The cue of the last step, as the player in this seat should hear it.
    fn cue_for(&self, seat: Seat, cue: Cue) -> Cue;
    /// Whether only seats that the computer has taken over are left in play. The rules take those for players,
    /// and so do not hurry.
    fn is_left_to_bots(&self, _seats: &Seats<Self>) -> bool {
        false
    }

    fn winner(&self) -> Option<Seat>;
    fn checksum(&self) -> u32;
}

/// Whether it ends a life, a point or the match, and so is not to be shown on a guess.
pub fn is_decisive(event: &Event) -> bool {
    matches!(event.cue, Cue::Point | Cue::Miss | Cue::Win | Cue::Lose)
}

impl LiveGame for SnakeGame {
    const MOST_PLAYERS: usize = MOST_SNAKES;

    fn usual_options() -> snake::Config {
        let lineup = Lineup { players: 2, rivals: 0, ..Lineup::OFFERED };
        snake::Config::new(snake::Mode::Arena { lineup, size: Size::Normal })
    }

    fn with_players(config: &snake::Config, players: usize) -> Option<snake::Config> {
        let snake::Mode::Arena { lineup, size } = config.mode else { return None };
        let mode = snake::Mode::Arena { lineup: lineup.with_players(players), size };
        (config.pace != Pace::Step).then_some(snake::Config { mode, pace: config.pace })
    }

    fn options_alone() -> snake::Config {
        snake::Config::new(snake::Mode::Arena { lineup: Lineup::OFFERED, size: Size::Normal })
    }

    fn shared_gesture(gesture: Gesture) -> Option<Gesture> {
        matches!(gesture, Gesture::Press(..) | Gesture::Swipe(..)).then_some(gesture)
    }

    fn cue_for(&self, seat: Seat, cue: Cue) -> Cue {
        let has_taken_bout = self
            .arena()
            .is_some_and(|arena| arena.phase == BoutPhase::Decided { winner: Some(seat) });
        match cue {
            Cue::Win if !has_taken_bout => Cue::Lose,
            Cue::Point if !has_taken_bout => Cue::Miss,
            Cue::Miss if self.bodies()[seat].is_alive() => Cue::Blast,
            _ => cue,
        }
    }

    fn is_left_to_bots(&self, seats: &Seats<Self>) -> bool {
        self.arena().is_some_and(|arena| arena.awaits_players(self))
            && self
                .bodies()
                .iter()
                .enumerate()
                .all(|(seat, body)| seats.is_bot(seat) || !body.is_alive())
    }

    fn winner(&self) -> Option<Seat> {
        self.arena()?.champion()
    }

    fn checksum(&self) -> u32 {
        let bodies = Vec::from_iter(self.bodies().iter().map(|body| &body.cells));
        checksum(&to_bytes(&(bodies, self.prizes(), self.arena().map(|arena| arena.wins))))
    }
}

impl LiveGame for Pong {
    const MOST_PLAYERS: usize = 2;

    fn usual_options() -> pong::Config {
        pong::Config::offered(pong::ModeName::Versus)
    }

    fn with_players(config: &pong::Config, _: usize) -> Option<pong::Config> {
        matches!(config.mode, pong::Mode::Versus { .. }).then_some(pong::Config::new(config.mode))
    }

    fn options_alone() -> pong::Config {
        pong::Config::offered(pong::ModeName::Match)
    }

    fn shared_gesture(gesture: Gesture) -> Option<Gesture> {
        use Direction::{Left, Right, Up};
        match gesture {
            // Each player sees their own paddle at the bottom, and has all of a lone player's controls.
            Gesture::Act | Gesture::Tap(_) | Gesture::Press(_, Up) | Gesture::Flick(_, Up) => {
                Some(Gesture::Tap(Controller::First))
            }
            Gesture::Press(_, Left | Right)
            | Gesture::Hold(_, Left | Right)
            | Gesture::Release(_, Left | Right)
            | Gesture::ReleaseAll => Some(gesture),
            Gesture::PointAt(across) | Gesture::Drag(_, across)
                if across.abs() <= FARTHEST_POINTER =>
            {
                Some(gesture)
            }
            _ => None,
        }
    }

    /// The rules give the cues of the first seat.
    fn cue_for(&self, seat: Seat, cue: Cue) -> Cue {
        match (seat, cue) {
            (1, Cue::Point) => Cue::Miss,
            (1, Cue::Miss) => Cue::Point,
            (1, Cue::Win) => Cue::Lose,
            (1, Cue::Lose) => Cue::Win,
            _ => cue,
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.outcome().map(|outcome| if outcome == Outcome::Won { 0 } else { 1 })
    }

    fn checksum(&self) -> u32 {
        let balls = Vec::from_iter(self.shots.iter().map(|shot| shot.ball.centre.to_array()));
        checksum(&to_bytes(&(balls, self.paddles.map(|paddle| paddle.centre.x), self.points)))
    }
}
