//! The end of the Journey.

use yew::prelude::*;

use super::skins::skin_class;
use crate::engine::{Place, TOP_RANK};
use crate::games::snake::journey::STAGES;
use crate::progress::JourneyTotals;
use crate::ui::components::{Art, Ending, PlacePicture};
use crate::ui::context::{use_display_prefs, use_save_data};

/// The snake, crowned, across the five places, and what it took to get there.
#[component]
pub fn JourneyEnding() -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let JourneyTotals { three_star_stages, moves, losses } = progress.journey_totals();
    let totals = vec![
        (text.stars, format!("{}/{}", progress.journey_stars(), STAGES as u32 * TOP_RANK)),
        (text.perfect_stages, format!("{three_star_stages}/{STAGES}")),
        (text.moves, moves.to_string()),
        (text.crashes, losses.to_string()),
    ];
    html! {
        <Ending last_words={text.ending_line} {totals}>
            <div class={classes!("panorama", skin_class(prefs.skin))}>
                for place in Place::WORLDS {
                    <PlacePicture {place} />
                }
                <Art name="parade" class="parade" />
            </div>
        </Ending>
    }
}
