//! What a game gives the cabinet to show.

use yew::prelude::*;

use super::choices::Choices;
use crate::engine::Game;
use crate::round::Round;
use crate::route::{GameId, Query};
use crate::text::Text;

pub trait Cartridge: Game {
    fn menu(config: &Self::Config, text: &'static Text) -> Menu;
    fn face(&self, text: &'static Text) -> Face;
    fn board(round: &Round<Self>) -> Html;
}

/// The title screen's choices. Each leads to the options that it holds.
#[derive(Clone, PartialEq)]
pub struct Menu {
    pub modes: Choices<Query>,
    /// The chosen mode, explained in a line.
    pub hint: &'static str,
    pub options: Vec<Choices<Query>>,
    /// The chosen options in a few words each.
    pub tags: Vec<String>,
}

/// What stands around and over the board.
#[derive(Clone, PartialEq)]
pub struct Face {
    pub mode: &'static str,
    /// The board's width and height, in its own units.
    pub size: (usize, usize),
    /// The heading of the game-over screen.
    pub verdict: &'static str,
}

pub fn game_name(game: GameId, text: &Text) -> &'static str {
    match game {
        GameId::Snake => text.snake,
    }
}
