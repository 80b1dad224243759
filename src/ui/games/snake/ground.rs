//! The floor and the walls of a board.

use yew::prelude::*;

use crate::engine::Place;
use crate::games::snake::{Board, Cell};
use crate::ui::components::Ambience;
use crate::view::snake::ground;

/// From the bottom up. The style sheet gives each its colour and its height.
const WALL_LAYERS: [&str; 5] = ["shadow", "side", "edge", "top", "surface"];

#[derive(PartialEq, Properties)]
pub struct GroundProps {
    pub board: Board,
    pub place: Place,
}

/// It renders again only when a wall is added.
#[component]
pub fn Ground(GroundProps { board, place }: &GroundProps) -> Html {
    html! {
        <div class={classes!("ground", (!board.wraps).then_some("walled"))} aria-hidden="true">
            <svg viewBox={view_box(board)}>
                <Floor board={board.clone()} />
                for (cell, kind) in ground::decorations(board) {
                    <g class="decor" transform={centre_of(board, cell)}>
                        <use href={format!("#decor-{place}-{kind}")} x="-50" y="-50" width="100" height="100" />
                    </g>
                }
                <Walls board={board.clone()} />
            </svg>
            <Ambience />
        </div>
    }
}

/// A cell is 100 wide.
pub fn view_box(board: &Board) -> String {
    format!("0 0 {} {}", board.width * 100, board.height * 100)
}

fn centre_of(board: &Board, cell: Cell) -> String {
    let (x, y) = board.position(cell);
    format!("translate({} {})", x * 100 + 50, y * 100 + 50)
}

#[derive(PartialEq, Properties)]
pub struct BoardPartProps {
    pub board: Board,
}

#[component]
pub fn Floor(BoardPartProps { board }: &BoardPartProps) -> Html {
    html! { <path class="chessboard" d={ground::chessboard(board)} /> }
}

#[component]
pub fn Walls(BoardPartProps { board }: &BoardPartProps) -> Html {
    let path = AttrValue::from(ground::walls(board));
    html! {
        <g class="walls">
            for layer in WALL_LAYERS {
                <path class={layer} d={&path} />
            }
        </g>
    }
}
