//! A mode to choose, as a picture.

use yew::prelude::*;

/// A small drawing, as SVG paths on 120 × 72. A path of no length is a dot.
#[derive(PartialEq)]
pub struct Picture {
    pub walls: &'static str,
    /// A snake, or paddles.
    pub body: &'static str,
    /// A snake's head, or a ball.
    pub head: &'static str,
    /// Food, bricks or an opponent.
    pub prizes: &'static str,
}

#[derive(PartialEq, Properties)]
pub struct ModeCardProps {
    pub name: &'static str,
    pub picture: &'static Picture,
    /// How far the player has come in it.
    pub progress: AttrValue,
    pub best: u32,
    pub is_chosen: bool,
    pub onclick: Callback<MouseEvent>,
}

#[component]
pub fn ModeCard(props: &ModeCardProps) -> Html {
    let Picture { walls, body, head, prizes } = *props.picture;
    html! {
        <button type="button" class="mode-card" aria-pressed={props.is_chosen.to_string()} onclick={&props.onclick}>
            <span class="picture">
                <svg viewBox="0 0 120 72" aria-hidden="true">
                    for d in [walls, prizes, body, head] {
                        <path {d} />
                    }
                </svg>
            </span>
            { props.name }
            <small data-best={props.is_chosen.then(|| props.best.to_string())}>{ &props.progress }</small>
        </button>
    }
}
