//! What a game gives the cabinet to show.

use yew::prelude::*;

use super::choices::Choices;
use super::info::Side;
use super::shell::{Shell, Viewer};
use crate::engine::{Direction, Game, Outcome};
use crate::round::{Command, Round};
use crate::route::Query;
use crate::text::Text;

pub trait Cartridge: Game {
    fn menu(config: &Self::Config, text: &'static Text) -> Menu;
    fn face(&self, viewer: Viewer) -> Face;
    fn board(round: &Round<Self>, viewer: Viewer, send: &Callback<Command>) -> Html;

    /// Anything more for the title screen and for the options, beyond rows of choices.
    fn panels(
        _config: &Self::Config,
        _shell: &Shell,
        _choose: &Callback<Query>,
    ) -> Option<[Html; 2]> {
        None
    }

    /// Adds what comes from the player's profile and not from the link.
    fn personalise(_config: &mut Self::Config, _shell: &Shell) {}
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

impl Menu {
    pub fn new(modes: Choices<Query>, hint: &'static str) -> Self {
        Self { modes, hint, options: Vec::new(), tags: Vec::new() }
    }
}

/// What stands around and over the board.
#[derive(Clone, PartialEq)]
pub struct Face {
    pub mode: &'static str,
    /// The board's width and height, in its own units.
    pub size: (usize, usize),
    /// The heading of the game-over screen.
    pub verdict: &'static str,
    /// The other side's score, in a match.
    pub against: Option<u32>,
    /// The board is shown a quarter turn clockwise.
    pub turned: bool,
    /// Where the overlay stands so as not to hide what ended the round.
    pub overlay_side: Option<Side>,
    /// The state of play in words, for a screen reader.
    pub report: String,
}

impl Face {
    pub fn new(
        mode: &'static str,
        size: (usize, usize),
        outcome: Option<Outcome>,
        text: &Text,
    ) -> Self {
        let verdict = if outcome == Some(Outcome::Won) { text.you_win } else { text.game_over };
        Self {
            mode,
            size,
            verdict,
            against: None,
            turned: false,
            overlay_side: None,
            report: String::new(),
        }
    }

    pub fn tally(&self, score: u32) -> String {
        self.against.map_or(score.to_string(), |against| format!("{score}–{against}"))
    }
}

pub fn direction_name(direction: Direction, text: &Text) -> &'static str {
    [text.up, text.right, text.down, text.left][direction as usize]
}
