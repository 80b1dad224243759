//! The frame around any game's board.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameBoardProps {
    pub name: &'static str,
    pub mode: &'static str,
    /// In the board's own units: cells for Snake, court units for the ball games.
    pub width: usize,
    pub height: usize,
    /// Shows the board a quarter turn clockwise.
    #[prop_or_default]
    pub turned: bool,
    /// The board and the score.
    pub children: Html,
}

/// Fits a board to the window, and writes the game's name around two of its corners.
#[component]
pub fn GameBoard(props: &GameBoardProps) -> Html {
    let style = format!("--width:{};--height:{}", props.width, props.height);
    let title = html! {
        <>
            <span class="vertical">{ props.name }</span>
            { " " }
            <span class="horizontal">{ props.mode }</span>
        </>
    };
    html! {
        <div class="stage">
            <div class={classes!("game-board", props.turned.then_some("turned"))} {style}>
                <h1 class="corner">{ title.clone() }</h1>
                { props.children.clone() }
                <p class="corner mirrored" aria-hidden="true">{ title }</p>
            </div>
        </div>
    }
}
