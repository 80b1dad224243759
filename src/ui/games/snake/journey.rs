//! The Journey's stages by name, and its row on the title.

use yew::prelude::*;

use crate::games::snake::journey::{self, place_of};
use crate::route::{Page, Route};
use crate::text::Text;
use crate::ui::components::{Button, ButtonRow, StageName};
use crate::ui::context::{use_navigator, use_text};
use crate::ui::games::SnakeThumbnail;
use crate::view::labels::place_name;

/// `stage` counts from 0.
pub fn stage_title(stage: usize, text: &Text) -> String {
    format!("{} · {}", stage + 1, text.stage_names[stage])
}

pub fn stage_name(stage: usize, text: &Text) -> StageName {
    StageName {
        name: text.stage_names[stage],
        number: stage + 1,
        world: place_name(place_of(stage), text),
    }
}

#[derive(PartialEq, Properties)]
pub struct MapLinkProps {
    /// The one that the title starts, counted from 0.
    pub stage: usize,
}

/// The way from the title to the map, which shows where the player stands.
#[component]
pub fn MapLink(&MapLinkProps { stage }: &MapLinkProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let place = place_of(stage);
    html! {
        <ButtonRow>
            <Button
                class="pictured"
                label={text.map_and_skins}
                detail={place_name(place, text)}
                onclick={navigator.link_to(Route::Page(Page::Journey))}
            >
                <SnakeThumbnail level={journey::stage(stage)} {place} />
            </Button>
        </ButtonRow>
    }
}
