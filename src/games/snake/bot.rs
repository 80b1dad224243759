//! Who plays which snake, and how the computer plays one.

use super::arena::rival;
use super::autopilot::Autopilot;
use super::puzzle::PuzzleAutopilot;
use super::{BoutPhase, SnakeControls, SnakeGame, Strength};
use crate::engine::{Bot, Direction, Playable, Seat, Seating};

impl Playable for SnakeGame {
    type Controls = SnakeControls;
    type Bot = SnakeBot;

    fn seating(&self) -> Seating {
        Seating { players: self.players(), seats: self.bodies().len() }
    }
}

/// A rival in the Arena, and the autopilot in every other mode.
#[derive(Clone, Default)]
pub struct SnakeBot {
    autopilot: Autopilot,
    in_puzzle: PuzzleAutopilot,
}

impl Bot<SnakeGame> for SnakeBot {
    fn next_move(&mut self, game: &SnakeGame, seat: Seat) -> Option<Direction> {
        if let Some(state) = game.puzzle() {
            return self.in_puzzle.choose(state);
        }
        let body = &game.bodies()[seat];
        let Some(arena) = game.arena() else {
            return self.autopilot.choose(game).filter(|&turn| turn != body.heading);
        };
        if arena.phase != BoutPhase::Playing || !body.is_alive() {
            return None;
        }
        // In a player's place it plays as Hard.
        let strength = if seat < game.players() { Strength::Hard } else { arena.lineup.opponent };
        rival::choose(game, seat, strength)
    }
}
