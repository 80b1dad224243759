//! The faces of the ladder's opponents. `assets/art/ladder.svg` draws them.

use yew::prelude::*;

use crate::games::pong::Rung;
use crate::ui::components::{Art, place_class};
use crate::ui::context::use_text;
use crate::view::pong::opponent;

pub fn face_symbol(rung: Rung) -> &'static str {
    match rung {
        Rung::Pip => "opponent-pip",
        Rung::Moss => "opponent-moss",
        Rung::Ribbit => "opponent-ribbit",
        Rung::Gale => "opponent-gale",
        Rung::Digby => "opponent-digby",
        Rung::Tusk => "opponent-tusk",
        Rung::Echo => "opponent-echo",
        Rung::Nova => "opponent-nova",
    }
}

#[derive(PartialEq, Properties)]
pub struct RungProps {
    pub rung: Rung,
}

/// A face on the colour of its court.
#[component]
pub fn Portrait(&RungProps { rung }: &RungProps) -> Html {
    html! { <span class={classes!("portrait", place_class(rung.place()))}><Art name={face_symbol(rung)} /></span> }
}

/// How to beat an opponent, beside its face.
#[component]
pub fn Tip(&RungProps { rung }: &RungProps) -> Html {
    let text = use_text();
    html! { <p class="opponent-tip"><Portrait {rung} />{ opponent(rung, text).tip }</p> }
}
