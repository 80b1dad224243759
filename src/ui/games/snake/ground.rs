//! The floor and the walls of a board.

use yew::prelude::*;

use crate::games::snake::Board;
use crate::ui::components::Ambience;
use crate::view::snake::ground;

/// From the bottom up. The style sheet gives each its colour and its height.
const WALL_LAYERS: [&str; 5] = ["shadow", "side", "edge", "top", "surface"];

#[derive(PartialEq, Properties)]
pub struct GroundProps {
    pub board: Board,
    /// Leaves the ambient motion out, where fog or a crowd would hide it and it would still cost frames.
    #[prop_or_default]
    pub is_still: bool,
}

/// It renders again only when a wall is added.
#[component]
pub fn Ground(GroundProps { board, is_still }: &GroundProps) -> Html {
    html! {
        <div class={classes!("ground", (!board.wraps).then_some("walled"))} aria-hidden="true">
            <svg viewBox={view_box(board)}>
                <path class="chessboard" d={ground::chessboard(board)} />
                // It covers the largest board even when it is turned upright.
                <rect class="decor" x="-4000" width="8000" height="4000" />
                <Walls board={board.clone()} />
            </svg>
            if !is_still {
                <Ambience />
            }
        </div>
    }
}

/// A cell is 100 wide.
pub fn view_box(board: &Board) -> String {
    format!("0 0 {} {}", board.width * 100, board.height * 100)
}

#[derive(PartialEq, Properties)]
pub struct WallsProps {
    pub board: Board,
}

#[component]
pub fn Walls(WallsProps { board }: &WallsProps) -> Html {
    let path = AttrValue::from(ground::walls(board));
    html! {
        <g class="walls">
            for layer in WALL_LAYERS {
                <path class={layer} d={&path} />
            }
        </g>
    }
}
