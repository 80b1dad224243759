//! A level to choose, as a picture with its stars.

use yew::prelude::*;

use super::{Button, PrizeMarks};
use crate::progress::Prize;

#[derive(PartialEq, Properties)]
pub struct LevelTileProps {
    pub name: AttrValue,
    #[prop_or(Prize::Stars)]
    pub prize: Prize,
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
            <PrizeMarks prize={props.prize} rank={props.rank} />
        </Button>
    }
}
