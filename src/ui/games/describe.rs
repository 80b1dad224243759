//! A game's options in words.

use super::GameView;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::snake::Snake;
use crate::round::Setup;
use crate::route::{GameId, Query};
use crate::text::Text;

/// The mode, and the options that are not its defaults.
pub fn describe_options(game: GameId, options: &Query, text: &'static Text) -> String {
    match game {
        GameId::Snake => describe::<Snake>(options, text),
        GameId::Pong => describe::<Pong>(options, text),
        GameId::Breakout => describe::<Breakout>(options, text),
    }
}

fn describe<G: GameView>(options: &Query, text: &'static Text) -> String {
    let (setup, _) = Setup::<G>::read(options);
    let menu = G::menu(&setup.config, text);
    let mut words = vec![menu.modes.chosen_label().to_owned()];
    words.extend(menu.tags);
    words.join(" · ")
}
