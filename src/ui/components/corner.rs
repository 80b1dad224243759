//! The name that bends around a corner of the board.

use yew::prelude::*;

use crate::route::GameId;
use crate::ui::context::use_text;
use crate::view::labels::{bent_name, game_name};

/// What stands around the corner in place of the game's name.
#[derive(Clone, Copy, PartialEq)]
pub struct StageName {
    pub name: &'static str,
    /// Counted from 1.
    pub number: usize,
    pub world: &'static str,
}

#[derive(PartialEq, Properties)]
pub struct CornerProps {
    pub game: GameId,
    pub stage: Option<StageName>,
}

#[component]
pub fn Corner(&CornerProps { game, stage }: &CornerProps) -> Html {
    let text = use_text();
    let (name, parts) = match stage {
        Some(StageName { name, number, world }) => {
            (name, [name.into(), number.to_string(), world.into()])
        }
        None => (game_name(game, text), bent_name(game, text).map(String::from)),
    };
    html! {
        <h1 class={if stage.is_some() { "corner of-stage" } else { "corner of-game" }} aria-label={name}>
            for (class, letters) in ["vertical", "bend", "horizontal"].into_iter().zip(parts) {
                <span {class}>{ letters }</span>
            }
        </h1>
    }
}
