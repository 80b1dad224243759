//! A game's name, drawn in round strokes.

use yew::prelude::*;

use crate::route::GameId;
use crate::ui::context::use_text;
use crate::view::labels::game_name;

#[derive(PartialEq, Properties)]
pub struct WordmarkProps {
    pub game: GameId,
}

/// The pictures are files, because index.html shows them too until the wasm has loaded.
#[component]
pub fn Wordmark(&WordmarkProps { game }: &WordmarkProps) -> Html {
    let text = use_text();
    let picture = match game {
        GameId::Snake => include_str!("../../../assets/wordmarks/snake.svg"),
        GameId::Pong => include_str!("../../../assets/wordmarks/pong.svg"),
        GameId::Breakout => include_str!("../../../assets/wordmarks/breakout.svg"),
    };
    html! {
        <h1 class="wordmark" aria-label={game_name(game, text)}>
            { Html::from_html_unchecked(picture.into()) }
        </h1>
    }
}
