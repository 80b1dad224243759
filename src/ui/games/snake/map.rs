//! The Journey's map: one road through five places.

use yew::prelude::*;

use super::journey::stage_title;
use super::skins::SkinPicker;
use crate::engine::{Feat, Options, Place};
use crate::games::snake::ModeName;
use crate::games::snake::journey::{self, STAGES_PER_WORLD, WORLDS, place_of};
use crate::route::GameId;
use crate::text::fill;
use crate::ui::components::{Art, Icon, IconKind, LevelTile, Sky, place_class};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::{JourneyEnding, SnakeThumbnail};
use crate::view::labels::{journey_tally, place_name, star_tally};

/// The road runs to the right through one row of a world, and back through the other.
const STAGES_PER_ROW: usize = STAGES_PER_WORLD / 2;

/// Every world, and the skins.
#[component]
pub fn JourneyMap() -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    html! {
        <div class="scrolls map">
            <div class="worlds">
                for world in 0..WORLDS {
                    <World {world} />
                }
            </div>
            if progress.has_finished_journey() {
                <JourneyEnding />
            }
            <h2>{ text.skins }<b>{ journey_tally(progress, text) }</b></h2>
            <SkinPicker />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WorldProps {
    /// Counted from 0.
    world: usize,
}

#[component]
fn World(&WorldProps { world }: &WorldProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let (place, first) = (Place::WORLDS[world], world * STAGES_PER_WORLD);
    let stars: u32 =
        (first..first + STAGES_PER_WORLD).map(|stage| progress.rank(Feat::Stage(stage))).sum();
    let tally = star_tally(stars, STAGES_PER_WORLD, text);
    html! {
        <section class={classes!("world", place_class(place), (!progress.is_place_open(place)).then_some("closed"))}>
            <Sky {place} />
            <Art name="map-road" class="road" />
            <Art name="map-road" class="road dashes" />
            <h2><Art name={format!("food-{place}")} />{ place_name(place, text) }<b>{ tally }</b></h2>
            for (first, dir) in [(first, "ltr"), (first + STAGES_PER_ROW, "rtl")] {
                <div class="stages" {dir} data-row={progress.is_stage_open(first).then_some("grid")}>
                    for stage in first..first + STAGES_PER_ROW {
                        <Stage {stage} />
                    }
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct StageProps {
    /// Counted from 0.
    stage: usize,
}

/// A stage that is locked shows neither its name nor its board.
#[component]
fn Stage(&StageProps { stage }: &StageProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let (profile, progress) = (save_data.profile(), save_data.progress());
    let link = profile.last_snake_options(ModeName::Journey).on_stage(stage).query();
    html! {
        <div dir="ltr">
            if progress.is_stage_open(stage) {
                <LevelTile
                    name={stage_title(stage, text)}
                    rank={progress.rank(Feat::Stage(stage))}
                    is_chosen={stage == progress.furthest_stage()}
                    is_locked=false
                    onclick={move |_| navigator.play(GameId::Snake, link.clone())}
                >
                    <SnakeThumbnail level={journey::stage(stage)} place={place_of(stage)} />
                </LevelTile>
            } else {
                <button type="button" disabled=true aria-label={fill(text.locked_stage, &[("stage", &(stage + 1))])}>
                    <Icon kind={IconKind::Lock} />
                </button>
            }
        </div>
    }
}
