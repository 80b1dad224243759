//! The top of the ladder.

use strum::VariantArray;
use yew::prelude::*;

use super::face::face_symbol;
use crate::engine::{Place, TOP_RANK};
use crate::games::pong::Rung;
use crate::ui::components::{Art, Ending, Sky, place_class};
use crate::ui::context::{use_save_data, use_text};
use crate::view::pong::all_stars;

/// The trophy, with the eight opponents cheering around it.
#[component]
pub fn LadderEnding() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let clean_sheets =
        Rung::VARIANTS.iter().filter(|&&rung| progress.stars_on(rung) == TOP_RANK).count();
    let totals = vec![
        (text.stars, format!("{}/{}", progress.ladder_stars(), all_stars())),
        (text.clean_sheets, format!("{clean_sheets}/{}", Rung::VARIANTS.len())),
    ];
    html! {
        <Ending last_words={text.ladder_ending_line} {totals}>
            <div class={classes!("podium", place_class(Place::Night))}>
                <Sky place={Place::Night} />
                <Art name="ladder-trophy" class="trophy" />
                for &rung in Rung::VARIANTS {
                    <Art name={face_symbol(rung)} class="fan" />
                }
            </div>
        </Ending>
    }
}
