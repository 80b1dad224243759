//! A level to choose, as a picture with its stars.

use yew::prelude::*;

use super::{Button, Stars};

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
    html! {
        <Button class="level-tile" is_current={props.is_chosen}
            label={&props.name}
            disabled={props.is_locked}
            onclick={&props.onclick}
        >
            { props.children.clone() }
            <Stars rank={props.rank} />
        </Button>
    }
}
