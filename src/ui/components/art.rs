//! Pictures. Each is a `<symbol>` in one of the files of `assets/art/`.

use yew::prelude::*;

pub(super) const SHEETS: [&str; 8] = [
    include_str!("../../../assets/art/cards.svg"),
    include_str!("../../../assets/art/icons.svg"),
    include_str!("../../../assets/art/items.svg"),
    include_str!("../../../assets/art/ladder.svg"),
    include_str!("../../../assets/art/pickups.svg"),
    include_str!("../../../assets/art/places.svg"),
    include_str!("../../../assets/art/puzzles.svg"),
    include_str!("../../../assets/art/runs.svg"),
];

/// Puts every symbol into the page, once. There the style sheet's colours reach it, as they would
/// not reach an image.
#[component]
pub fn ArtSheets() -> Html {
    html! { <div class="art-sheets" aria-hidden="true">{ Html::from_html_unchecked(SHEETS.concat().into()) }</div> }
}

#[derive(PartialEq, Properties)]
pub struct ArtProps {
    /// The symbol's id.
    pub name: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

/// One symbol, as large as the style sheet makes it.
#[component]
pub fn Art(ArtProps { name, class }: &ArtProps) -> Html {
    html! { <svg class={classes!("art", class.clone())} aria-hidden="true"><use href={format!("#{name}")} /></svg> }
}
