//! The campaign's part of the title and of the options.

use std::rc::Rc;

use yew::prelude::*;

use super::level_grid::{LEVELS_PER_ROW, LevelGrid, LevelRow};
use crate::editor::Draft;
use crate::engine::{Feat, Options};
use crate::games::breakout::levels::LevelSet;
use crate::games::breakout::{Config, Mode};
use crate::route::{Page, Query, Route};
use crate::text::fill;
use crate::ui::components::{
    Button, ButtonRow, ChoiceField, Choices, Confirm, EditCopyButton, FilePicker,
};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::hooks::FileKind;

#[derive(PartialEq, Properties)]
pub struct CampaignProps {
    pub config: Config,
    pub on_choose: Callback<Query>,
}

/// The title's rows: the levels around the chosen one, the set's stars, and other sets.
#[component]
pub fn CampaignLinks(CampaignProps { config, on_choose }: &CampaignProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let (profile, set) = (save_data.profile(), &config.set);
    let count = set.levels.len();
    let stars: u32 = (0..count).map(|level| profile.rank(Feat::Level(set.id, level))).sum();
    let furthest = profile.furthest_level(set.id).min(count - 1);
    let from_furthest = config.starting_at(furthest);
    html! {
        <>
            <LevelRow first={config.first_level / LEVELS_PER_ROW * LEVELS_PER_ROW} config={config.clone()} {on_choose} />
            <ButtonRow class="links campaign">
                <p class="quiet" data-level-count={count.to_string()}>
                    { fill(text.level_count, &[("count", &count)]) }
                    if stars > 0 {
                        { format!(" · ★ {stars}") }
                    }
                </p>
                if furthest > config.first_level {
                    <Button
                        label={fill(text.from_level, &[("level", &(furthest + 1))])}
                        onclick={on_choose.reform(move |_| from_furthest.clone())}
                    />
                }
                if config.design.is_some() {
                    <EditCopyButton draft={Rc::new(Draft::of_breakout(config))} />
                } else {
                    <FilePicker label={text.open_set} kind={FileKind::LevelSet} />
                }
                <Button label={text.legend} onclick={navigator.link_to(Route::Page(Page::Legend))} />
            </ButtonRow>
        </>
    }
}

/// The set to play, and the level to start from.
#[component]
pub fn CampaignOptions(props: &CampaignProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let config = &props.config;

    let opened_sets = &save_data.index().level_sets;
    let mut sets = Choices::new(text.level_set);
    for set in [LevelSet::built_in()].iter().chain(opened_sets) {
        let options = Config { set_id: set.id, design: None, ..config.clone() }.starting_at(0);
        sets.add(set.name.clone(), options, set.id == config.set.id);
    }
    let on_remove = {
        let save_data = save_data.clone();
        let set = config.set.clone();
        props.on_choose.reform(move |_| {
            save_data.update(|data| data.remove_level_set(&set));
            Config::new(Mode::Campaign).query()
        })
    };
    html! {
        <>
            if !opened_sets.is_empty() {
                <ChoiceField<Query> choices={sets} on_choose={&props.on_choose} />
            }
            <div class="level-grid">
                <LevelGrid key={config.set.id} config={config.clone()} on_choose={&props.on_choose} />
            </div>
            if config.has_opened_set() {
                <Confirm
                    key={config.set.id}
                    label={text.remove_set}
                    question={fill(text.ask_remove_set, &[("name", &config.set.name)])}
                    on_confirm={on_remove}
                />
            }
        </>
    }
}
