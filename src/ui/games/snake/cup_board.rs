//! A board of a cup, in words and as a picture.

use std::rc::Rc;

use by_address::ByAddress;
use yew::prelude::*;

use super::briefing::describe_level;
use super::describe::describe;
use super::still::SnakeStill;
use crate::cup::CupBoard;
use crate::engine::Place;
use crate::games::snake::{Config, LevelSource, Mode, SnakeGame};
use crate::storage::SaveIndex;
use crate::text::Text;
use crate::ui::components::place_class;
use crate::ui::games::{Description, GameView};

/// Its kind, and what tells it from others of that kind.
pub fn cup_board_name(board: &CupBoard, saved: &SaveIndex, text: &Text) -> (&'static str, String) {
    let usual = Config::new(board.config.mode.clone());
    let Description { name, tags, .. } = describe(&usual, saved, text);
    match &board.config.mode {
        // Its number says nothing about it.
        Mode::Level(source @ LevelSource::Generated(_)) => {
            (name, describe_level(&source.level(), text))
        }
        _ => (name, tags.join(" · ")),
    }
}

/// Where it is pictured and watched, whatever place a player has chosen for free rounds.
pub fn cup_board_place(board: &CupBoard) -> Place {
    SnakeGame::place(&board.config, None).place(None)
}

#[derive(PartialEq, Properties)]
pub struct CupBoardPictureProps {
    pub board: CupBoard,
}

#[component]
pub fn CupBoardPicture(CupBoardPictureProps { board }: &CupBoardPictureProps) -> Html {
    let place = cup_board_place(board);
    html! {
        <span class={classes!("cup-board-picture", place_class(place))}>
            <SnakeStill game={ByAddress(Rc::new(board.start()))} {place} />
        </span>
    }
}
