//! A game's modes, as pictures to choose from.

use yew::prelude::*;

use super::Button;
use crate::route::Query;
use crate::ui::context::use_text;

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

/// One mode, and how far the player has come in it.
#[derive(Clone, PartialEq)]
pub struct ModeCard {
    pub name: AttrValue,
    pub picture: &'static Picture,
    pub progress: AttrValue,
    pub options: Query,
    pub is_chosen: bool,
}

#[derive(PartialEq, Properties)]
pub struct ModeCardsProps {
    pub cards: Vec<ModeCard>,
    pub on_choose: Callback<Query>,
}

#[component]
pub fn ModeCards(props: &ModeCardsProps) -> Html {
    let text = use_text();
    html! {
        <div class="modes" role="group" aria-label={text.mode} data-row="">
            for ModeCard { name, picture, progress, options, is_chosen } in props.cards.iter().cloned() {
                <Button
                    label={name}
                    detail={progress}
                    chosen={is_chosen}
                    onclick={props.on_choose.reform(move |_| options.clone())}
                >
                    <span class="picture">
                        <svg viewBox="0 0 120 72" aria-hidden="true">
                            for d in [picture.walls, picture.prizes, picture.body, picture.head] {
                                <path {d} />
                            }
                        </svg>
                    </span>
                </Button>
            }
        </div>
    }
}
