//! The place of free rounds, as a row of a menu.

use strum::VariantArray;
use yew::prelude::*;

use super::scenery::PlacePicture;
use super::{Button, Field};
use crate::engine::Place;
use crate::ui::context::{use_save_data, use_text};
use crate::view::labels::place_name;

/// The places that are open. The choice is a setting, and holds in every game.
#[component]
pub fn PlaceField() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let chosen = save_data.settings().place;
    let open =
        Place::VARIANTS.iter().copied().filter(|&place| save_data.progress().is_place_open(place));
    let open = Vec::from_iter(open);
    let choose = |place: Option<Place>| {
        let save_data = save_data.clone();
        move |_| save_data.update_settings(|settings| settings.place = place)
    };
    html! {
        <Field label={text.place}>
            <div class="choices places" role="group" aria-label={text.place}>
                <Button label={text.usual_place} chosen={chosen.is_none()} onclick={choose(None)} />
                for &place in &open {
                    <Button label={place_name(place, text)} chosen={chosen == Some(place)} onclick={choose(Some(place))}>
                        <PlacePicture {place} />
                    </Button>
                }
                if open.len() < Place::VARIANTS.len() {
                    <p class="quiet">{ text.more_places }</p>
                }
            </div>
        </Field>
    }
}
