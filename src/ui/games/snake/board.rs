//! What is on Snake's board.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::Snake;
use crate::games::snake::{self, picture};
use crate::ui::components::Sparks;
use crate::ui::games::game_view::BoardProps;

#[component]
pub fn SnakeBoard(props: &BoardProps<snake::Snake>) -> Html {
    let board = props.game.board();
    let looks = Rc::from(picture::paint(&props.game, props.ghost.as_ref()));
    html! {
        <Snake {looks} width={board.width} walled={!board.wraps}>
            <Sparks events={props.events.clone()} />
        </Snake>
    }
}
