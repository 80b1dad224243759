//! What is drawn on a sprite.

use yew::prelude::*;

use crate::ui::components::Art;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Points(u16),
    /// The id of a symbol.
    Symbol(&'static str),
}

#[derive(PartialEq, Properties)]
pub struct SpriteFaceProps {
    pub face: Face,
}

#[component]
pub fn SpriteFace(props: &SpriteFaceProps) -> Html {
    match props.face {
        Face::Points(points @ ..1000) => html! { points },
        Face::Points(points) => html! { format!("{}K", points / 1000) },
        Face::Symbol(name) => html! { <Art {name} class="icon" /> },
    }
}
