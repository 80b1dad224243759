//! The campaign's part of the title and of the options.

use yew::prelude::*;

use super::menu::level_name;
use crate::engine::Options;
use crate::games::breakout::levels::LevelSet;
use crate::games::breakout::{Config, Mode};
use crate::route::{Page, Query, Route};
use crate::storage::Profile;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, ChoiceField, Choices, Confirm, Field, FilePicker};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::hooks::FileKind;

#[derive(PartialEq, Properties)]
pub struct CampaignProps {
    pub config: Config,
    pub on_choose: Callback<Query>,
}

impl CampaignProps {
    /// Counted from 0.
    fn furthest_level(&self, profile: &Profile) -> usize {
        let set = &self.config.set;
        profile.furthest_level(set.id).min(set.levels.len() - 1)
    }

    fn choose_level(&self, level: usize) -> Callback<MouseEvent> {
        let options = self.config.starting_at(level);
        self.on_choose.reform(move |_| options.clone())
    }
}

/// The title's row: the number of levels, the furthest one, and other sets.
#[component]
pub fn CampaignLinks(props: &CampaignProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let furthest = props.furthest_level(use_save_data().profile());
    let count = props.config.set.levels.len();
    html! {
        <ButtonRow class="links campaign">
            <p class="quiet" data-level-count={count.to_string()}>
                { fill(text.level_count, &[("count", &count)]) }
            </p>
            if furthest > props.config.first_level {
                <Button
                    label={fill(text.from_level, &[("level", &(furthest + 1))])}
                    onclick={props.choose_level(furthest)}
                />
            }
            <FilePicker label={text.open_set} kind={FileKind::LevelSet} />
            <Button label={text.legend} onclick={navigator.link_to(Route::Page(Page::Legend))} />
        </ButtonRow>
    }
}

/// The level to start from, and the set to play.
#[component]
pub fn CampaignOptions(props: &CampaignProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let config = &props.config;
    let level = config.first_level;
    let last = props.furthest_level(save_data.profile()).max(level);

    let opened_sets = &save_data.index().level_sets;
    let mut sets = Choices::new(text.level_set);
    for set in [LevelSet::built_in()].iter().chain(opened_sets) {
        let options = Config { set_id: set.id, ..config.clone() }.starting_at(0);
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
            <Field label={text.start_from}>
                <div class="choices" role="group" aria-label={text.start_from}>
                    <Button label={text.first} onclick={props.choose_level(0)} />
                    <Button label="−" onclick={props.choose_level(level.saturating_sub(1))} />
                    <Button label="+" onclick={props.choose_level(last.min(level + 1))} />
                    <Button label={text.furthest} onclick={props.choose_level(last)} />
                </div>
            </Field>
            <p class="quiet" aria-live="polite">
                { fill(text.level_number, &[("level", &(level + 1))]) }
                { " · " }
                { level_name(&config.set, level, text) }
            </p>
            if !opened_sets.is_empty() {
                <ChoiceField ..sets.props(&props.on_choose) />
            }
            if !config.set.is_built_in() {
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
