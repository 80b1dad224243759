//! The campaign's part of the title and of the options.

use std::rc::Rc;

use yew::prelude::*;

use super::level_grid::{LEVELS_PER_ROW, LevelGrid, LevelRow};
use crate::editor::{AnyDraft, Draft};
use crate::engine::TOP_RANK;
use crate::games::breakout::Campaign;
use crate::games::breakout::levels::LevelSet;
use crate::route::{Page, Route};
use crate::text::fill;
use crate::ui::components::{
    Button, ButtonRow, ChoiceField, Confirm, EditCopyButton, FilePicker, named,
};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::MenuProps;
use crate::ui::hooks::FileKind;
use crate::view::labels::given_name;

/// The title's rows: the levels around the chosen one, the set's stars, and other sets.
#[component]
pub fn CampaignLinks(MenuProps { config, on_choose }: &MenuProps<Campaign>) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let (progress, set) = (save_data.progress(), &config.set);
    let count = set.levels.len();
    let (stars, furthest) = (progress.stars_in(set), progress.furthest_level(set));
    let from_furthest = config.starting_at(furthest);
    html! {
        <>
            <LevelRow first={config.first_level / LEVELS_PER_ROW * LEVELS_PER_ROW} config={config.clone()} {on_choose} />
            <ButtonRow class="links campaign">
                <p class="quiet" data-level-count={count.to_string()}>
                    { fill(text.level_count, &[("count", &count)]) }
                    if stars > 0 {
                        { " · " }
                        { fill(text.star_tally, &[("count", &stars), ("total", &(count as u32 * TOP_RANK))]) }
                    }
                </p>
                if furthest > config.first_level {
                    <Button
                        label={fill(text.from_level, &[("level", &(furthest + 1))])}
                        onclick={on_choose.reform(move |_| from_furthest.clone())}
                    />
                }
                if config.is_made() {
                    <EditCopyButton draft={AnyDraft::Breakout(Rc::new(Draft::of_breakout(config)))} />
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
pub fn CampaignOptions(MenuProps { config, on_choose }: &MenuProps<Campaign>) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let stored = [LevelSet::built_in()].into_iter().chain(save_data.index().level_sets.clone());
    // A set from a link is stored nowhere, and stays a choice while the panel is open.
    let made = use_memo((), |()| config.is_made().then(|| config.starting_at(0)));
    let sets = Vec::from_iter(stored.map(Campaign::of).chain(Option::clone(&made)));
    let on_remove = {
        let save_data = save_data.clone();
        let set = config.set.clone();
        on_choose.reform(move |_| {
            save_data.update(|data| data.remove_level_set(&set));
            Campaign::of(LevelSet::built_in())
        })
    };

    html! {
        <>
            if sets.len() > 1 {
                <ChoiceField<Campaign>
                    label={text.level_set}
                    choices={named(sets, |campaign| given_name(&campaign.set.name, text))}
                    chosen={config.starting_at(0)}
                    {on_choose}
                />
            }
            <div class="level-grid">
                <LevelGrid key={config.set.id} config={config.clone()} {on_choose} />
            </div>
            if config.is_from_file() {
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
