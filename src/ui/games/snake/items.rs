//! Food, keys, poison, gold and the exit.

use std::collections::BTreeMap;

use glam::IVec2;
use yew::prelude::*;

use super::item_art::ItemArt;
use super::sprite::cell_style;
use crate::engine::Place;
use crate::games::snake::{Item, SnakeGame};
use crate::ui::games::Shared;
use crate::view::snake::geometry::position;
use crate::view::snake::items::ItemLook;

#[derive(PartialEq, Properties)]
pub struct ItemsProps {
    pub game: Shared<SnakeGame>,
    pub place: Place,
    /// A meal stays on show until the gliding head has covered it.
    pub is_gliding: bool,
}

#[component]
pub fn Items(&ItemsProps { ref game, place, is_gliding }: &ItemsProps) -> Html {
    let is_gliding_onto = |body: &&_| is_gliding && game.is_on_the_board(body);
    let meals = game.bodies().iter().filter(is_gliding_onto).filter_map(|body| {
        body.eaten.filter(|item| item.cell == body.head()).map(|item| (item.id, (item, true)))
    });
    // A change of order would move elements, and so start their animations again.
    let on_board = game.items().iter().map(|&item| (item.id, (item, false)));
    let items: BTreeMap<_, _> = meals.chain(on_board).collect();
    let at = |cell| position(game.board(), cell);
    html! {
        <div class={classes!("items", game.has_drawn_food().then_some("drawn"))}>
            if let Some(exit) = game.closed_exit() {
                <i key="exit" class="item" style={cell_style(at(exit), 0)}>
                    <i><ItemArt look={ItemLook::ClosedFlag} {place} /></i>
                </i>
            }
            for (item, is_eaten) in items.into_values() {
                <ItemSprite key={item.id} {item} look={ItemLook::of(game, item)} at={at(item.cell)} {place} {is_eaten} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ItemSpriteProps {
    item: Item,
    look: ItemLook,
    at: IVec2,
    place: Place,
    is_eaten: bool,
}

#[component]
fn ItemSprite(&ItemSpriteProps { item, look, at, place, is_eaten }: &ItemSpriteProps) -> Html {
    let kind = match look {
        ItemLook::Food => "fruit",
        ItemLook::Prey => "fruit prey",
        ItemLook::Portal { .. } => "portal",
        ItemLook::Key { .. } => "latchkey",
        ItemLook::Lock { .. } => "padlock",
        ItemLook::Poison => "skulled",
        ItemLook::Gold => "star",
        ItemLook::Flag | ItemLook::ClosedFlag => "flag",
    };
    let class = classes!(
        "item",
        kind,
        item.is_scrap().then_some("scrap"),
        item.shines().then_some("shines"),
        is_eaten.then_some("eaten"),
        (at.y == 0).then_some("top-row"),
    );
    html! {
        <i {class} style={cell_style(at, 0)}>
            <i data-number={item.moves_left.map(|moves| moves.to_string())}><ItemArt {look} {place} /></i>
        </i>
    }
}
