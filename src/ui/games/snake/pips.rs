//! A dot on each cell of a puzzle's snake, so that its length can be counted.

use yew::prelude::*;

use super::ground::view_box;
use crate::games::snake::SnakeGame;
use crate::ui::games::Shared;
use crate::view::snake::line::centre;

#[derive(PartialEq, Properties)]
pub struct PipsProps {
    pub game: Shared<SnakeGame>,
}

#[component]
pub fn Pips(PipsProps { game }: &PipsProps) -> Html {
    let board = game.board();
    html! {
        <svg class="pips" viewBox={view_box(board)}>
            for &cell in game.body().cells.iter().skip(1) {
                <circle key={cell} cx={centre(board, cell).x.to_string()} cy={centre(board, cell).y.to_string()} r="11" />
            }
        </svg>
    }
}
