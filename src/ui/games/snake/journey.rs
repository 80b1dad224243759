//! The Journey in the menus: its worlds as rows of thumbnails.

use std::rc::Rc;

use yew::prelude::*;

use super::skins::SkinPicker;
use super::thumbnail::SnakeThumbnail;
use crate::engine::{Feat, Options};
use crate::games::snake::journey::{self, STAGES_PER_WORLD};
use crate::games::snake::{Config, ModeName};
use crate::route::{GameId, Page, Route};
use crate::text::Text;
use crate::ui::components::{Button, ButtonRow, LevelTile};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::MenuProps;
use crate::view::labels::star_tally;

/// `stage` counts from 0.
pub fn stage_title(stage: usize, text: &Text) -> String {
    format!("{} · {}", stage + 1, text.stage_names[stage])
}

/// Gives the walls the colour of a world, which is counted from 0.
pub fn world_class(world: usize) -> String {
    format!("world-{}", world + 1)
}

/// Every world, and the skins.
#[component]
pub fn JourneyMap() -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let profile = save_data.profile();
    let last = profile.last_snake_options(ModeName::Journey);
    let config = last.on_stage(profile.progress.furthest_stage());
    let on_choose =
        Callback::from(move |config: Config| navigator.play(GameId::Snake, config.query()));
    html! {
        <div class="scrolls map">
            for (world, name) in text.world_names.into_iter().enumerate() {
                <h2>{ name }</h2>
                <World {world} config={config.clone()} on_choose={&on_choose} />
            }
            <h2>{ text.skins }<b>{ star_tally(&profile.progress, text) }</b></h2>
            <SkinPicker />
        </div>
    }
}

/// The title's rows: the world of the chosen stage, and the way to the map.
#[component]
pub fn JourneyLinks(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    html! {
        <>
            <World world={config.stage().unwrap_or(0) / STAGES_PER_WORLD} config={config.clone()} {on_choose} />
            <ButtonRow class="links journey">
                <Button label={text.map_and_skins} onclick={navigator.link_to(Route::Page(Page::Journey))} />
            </ButtonRow>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WorldProps {
    /// Counted from 0.
    world: usize,
    /// Its stage is marked, and its pace is kept.
    config: Config,
    on_choose: Callback<Config>,
}

#[component]
fn World(&WorldProps { world, ref config, ref on_choose }: &WorldProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let first = world * STAGES_PER_WORLD;
    let choose = |stage| {
        let options = config.on_stage(stage);
        on_choose.reform(move |_| options.clone())
    };
    html! {
        <div class={classes!("tiles", world_class(world))} data-row={progress.is_stage_open(first).then_some("grid")}>
            for stage in first..first + STAGES_PER_WORLD {
                <LevelTile
                    name={stage_title(stage, text)}
                    rank={progress.rank(Feat::Stage(stage))}
                    is_chosen={config.stage() == Some(stage)}
                    is_locked={!progress.is_stage_open(stage)}
                    onclick={choose(stage)}
                >
                    <SnakeThumbnail level={Rc::from(journey::stage(stage))} />
                </LevelTile>
            }
        </div>
    }
}
