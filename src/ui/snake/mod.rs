//! Snake on the page.

mod box_cell;
mod grid;
mod menu;

use std::rc::Rc;

use yew::prelude::*;

use super::cartridge::{Cartridge, Face, Menu};
use super::sparks::Sparks;
use crate::engine::Game;
use crate::games::snake::{self, Config, picture};
use crate::round::Round;
use crate::text::Text;
use grid::Snake;

impl Cartridge for snake::Snake {
    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(*config, text)
    }

    fn face(&self, text: &'static Text) -> Face {
        let size = (self.board().width, self.board().height);
        Face::new(menu::mode_words(self.config().mode, text).0, size, self.outcome(), text)
    }

    fn board(round: &Round<Self>, _: &'static Text) -> Html {
        let snake = round.game();
        let looks = Rc::from(picture::paint(snake));
        html! {
            <Snake {looks} width={snake.board().width} walled={!snake.board().wraps}>
                <Sparks events={round.events().clone()} />
            </Snake>
        }
    }
}
