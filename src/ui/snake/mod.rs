//! Snake on the page.

mod box_cell;
mod grid;
mod menu;

use std::rc::Rc;

use yew::prelude::*;

use super::cartridge::{Cartridge, Face, Menu};
use super::sparks::Sparks;
use crate::engine::{Game, Outcome};
use crate::games::snake::{self, Config, picture};
use crate::round::Round;
use crate::text::Text;
use grid::Snake;

impl Cartridge for snake::Snake {
    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(*config, text)
    }

    fn face(&self, text: &'static Text) -> Face {
        Face {
            mode: menu::mode_words(self.config().mode, text).0,
            size: (self.board().width, self.board().height),
            verdict: if self.outcome() == Some(Outcome::Won) {
                text.you_win
            } else {
                text.game_over
            },
        }
    }

    fn board(round: &Round<Self>) -> Html {
        let snake = round.game();
        let looks = Rc::from(picture::paint(snake));
        html! {
            <Snake {looks} width={snake.board().width} walled={!snake.board().wraps}>
                <Sparks events={round.events().clone()} />
            </Snake>
        }
    }
}
