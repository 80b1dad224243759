//! An item's picture, from the symbols of `assets/art/items.svg`.

use yew::prelude::*;

use crate::engine::Place;
use crate::view::snake::items::ItemLook;

#[derive(PartialEq, Properties)]
pub struct ItemArtProps {
    pub look: ItemLook,
    pub place: Place,
}

/// As large as its parent.
#[component]
pub fn ItemArt(&ItemArtProps { look, place }: &ItemArtProps) -> Html {
    let (symbol, pair) = match look {
        ItemLook::Food => (format!("food-{place}"), None),
        ItemLook::Prey => (format!("prey-{place}"), None),
        ItemLook::Portal { pair, .. } => ("portal".into(), Some(pair + 1)),
        ItemLook::Key { pair } => ("key".into(), Some(pair + 1)),
        ItemLook::Lock { pair } => ("lock".into(), Some(pair + 1)),
        ItemLook::Poison => ("poison".into(), None),
        ItemLook::Gold => ("gold".into(), None),
        ItemLook::Flag => ("flag".into(), None),
        ItemLook::ClosedFlag => ("closed-flag".into(), None),
    };
    html! {
        <svg class={classes!("art", "item-art", pair.map(|pair| format!("pair-{pair}")))} viewBox="0 0 100 100">
            if let ItemLook::Portal { flees: true, .. } = look {
                <use href="#wings" x="-25" y="-25" width="150" height="150" />
            }
            <use href={format!("#{symbol}")} />
            if let Some(pair) = pair {
                <use class={format!("on-{symbol}")} href={format!("#pair-{pair}")} />
            }
        </svg>
    }
}
