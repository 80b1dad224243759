//! A mode to choose, as a picture.

use yew::prelude::*;

use super::{Art, place_class};
use crate::engine::Place;

/// A symbol of `assets/art/cards.svg`, and the place whose floor it lies on.
#[derive(Clone, Copy, PartialEq)]
pub struct Picture(pub &'static str, pub Place);

#[derive(PartialEq, Properties)]
pub struct CardPictureProps {
    pub picture: Picture,
}

#[component]
pub fn CardPicture(&CardPictureProps { picture: Picture(name, place) }: &CardPictureProps) -> Html {
    html! { <span class={classes!("picture", place_class(place))}><Art {name} /></span> }
}

#[derive(PartialEq, Properties)]
pub struct ModeCardProps {
    pub name: &'static str,
    pub picture: Picture,
    /// How far the player has come in it.
    pub progress: AttrValue,
    pub best: u32,
    pub is_chosen: bool,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn ModeCard(props: &ModeCardProps) -> Html {
    html! {
        <button type="button" class="mode-card" aria-pressed={props.is_chosen.to_string()} onclick={&props.onclick}>
            <CardPicture picture={props.picture} />
            { props.name }
            <small data-best={props.is_chosen.then(|| props.best.to_string())}>{ &props.progress }</small>
        </button>
    }
}
