//! The one place that maps a game's id to its code.

use yew::prelude::*;

use super::cartridge::Cartridge;
use super::machine::Machine;
use super::screen::Entry;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::Snake;
use crate::round::Setup;
use crate::route::{GameId, Query};
use crate::text::Text;

pub fn machine(game: GameId, entry: Entry, is_first: bool) -> Html {
    match game {
        GameId::Snake => html! { <Machine<Snake> {entry} {is_first} /> },
        GameId::Pong => html! { <Machine<Pong> {entry} {is_first} /> },
        GameId::Breakout => html! { <Machine<Breakout> {entry} {is_first} /> },
    }
}

pub fn name(game: GameId, text: &Text) -> &'static str {
    match game {
        GameId::Snake => text.snake,
        GameId::Pong => text.pong,
        GameId::Breakout => text.breakout,
    }
}

/// The mode and the options that are not its defaults, in words.
pub fn describe(game: GameId, options: &Query, text: &'static Text) -> String {
    fn words<G: Cartridge>(options: &Query, text: &'static Text) -> String {
        let mut menu = G::menu(&Setup::<G>::read(options).0.config, text);
        menu.tags.insert(0, menu.modes.chosen_label().into());
        menu.tags.join(" · ")
    }
    match game {
        GameId::Snake => words::<Snake>(options, text),
        GameId::Pong => words::<Pong>(options, text),
        GameId::Breakout => words::<Breakout>(options, text),
    }
}
