//! Snake on the page.

mod box_cell;
mod grid;
mod menu;
mod report;

use std::rc::Rc;

use yew::prelude::*;

use super::cartridge::{Cartridge, Face, Menu};
use super::info::Side;
use super::shell::Viewer;
use super::sparks::Sparks;
use crate::engine::Game;
use crate::games::snake::{self, Config, picture};
use crate::round::{Command, Round};
use crate::text::Text;
use grid::Snake;

impl Cartridge for snake::Snake {
    fn menu(config: &Config, text: &'static Text) -> Menu {
        menu::menu(*config, text)
    }

    fn face(&self, viewer: Viewer) -> Face {
        let (text, board) = (viewer.text(), self.board());
        let turned = viewer.portrait && board.width > board.height;
        let overlay_side = self.fatal().and_then(|cell| {
            let (x, y) = board.position(cell);
            let [x, y] = [x * 6 / board.width, y * 6 / board.height];
            let sixth = if turned || !viewer.portrait { x } else { y };
            let is_hidden = viewer.portrait || [x, y].iter().all(|sixth| (1..5).contains(sixth));
            is_hidden.then_some(if sixth < 3 { Side::End } else { Side::Start })
        });
        let report =
            if self.is_turn_based() { report::describe(self, turned, text) } else { String::new() };
        let mode = menu::mode_words(self.config().mode, text).0;
        Face {
            turned,
            overlay_side,
            report,
            ..Face::new(mode, (board.width, board.height), self.outcome(), text)
        }
    }

    fn board(round: &Round<Self>, _: Viewer, _: &Callback<Command>) -> Html {
        let snake = round.game();
        let looks = Rc::from(picture::paint(snake, round.ghost()));
        html! {
            <Snake {looks} width={snake.board().width} walled={!snake.board().wraps}>
                <Sparks events={round.events().clone()} />
            </Snake>
        }
    }
}
