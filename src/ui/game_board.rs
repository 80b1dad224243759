//! The frame around any game's board: it fits the window and carries the title and the score.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub mode: &'static str,
    pub size: (usize, usize),
    pub turned: bool,
    pub score: Html,
    pub board: Html,
}

#[component]
pub fn GameBoard(
    Props { name, mode, size: (width, height), turned, score, board }: &Props,
) -> Html {
    let title = html! { <><span class="vertical">{ *name }</span>{ " " }<span class="horizontal">{ *mode }</span></> };
    html! {
        <div class="stage">
            <div class={if *turned { "game-board turned" } else { "game-board" }} style={format!("--width:{width};--height:{height}")}>
                <h1 class="corner">{ title.clone() }</h1>
                { board.clone() }
                <p class="corner mirrored" aria-hidden="true">{ title }</p>
                { score.clone() }
            </div>
        </div>
    }
}
