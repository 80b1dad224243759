//! A level to choose, as a picture with its stars.

use yew::prelude::*;

use super::{Button, stars};
use crate::ui::context::use_text;

#[derive(PartialEq, Properties)]
pub struct LevelTileProps {
    pub name: AttrValue,
    pub rank: u32,
    pub is_chosen: bool,
    pub is_locked: bool,
    pub onclick: Callback<MouseEvent>,
    /// The picture.
    pub children: Html,
}

#[component]
pub fn LevelTile(props: &LevelTileProps) -> Html {
    let text = use_text();
    html! {
        <Button
            is_current={props.is_chosen}
            label={&props.name}
            disabled={props.is_locked}
            onclick={&props.onclick}
        >
            { props.children.clone() }
            { stars(props.rank, text) }
        </Button>
    }
}
