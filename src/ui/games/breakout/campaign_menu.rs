//! The campaign's part of the title and of the options.

use std::rc::Rc;

use yew::prelude::*;

use super::level_grid::LevelGrid;
use crate::editor::{AnyDraft, Draft};
use crate::games::breakout::Campaign;
use crate::games::breakout::levels::LevelSet;
use crate::text::fill;
use crate::ui::components::{ChoiceField, Confirm, EditCopyButton, FilePicker, LevelCard, named};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::{BreakoutThumbnail, MenuProps};
use crate::ui::hooks::FileKind;
use crate::view::labels::{given_name, level_name, star_tally};

#[derive(PartialEq, Properties)]
pub struct CampaignCardProps {
    pub campaign: Campaign,
}

/// The title's row: the chosen level, the set's stars, and the way to another set.
#[component]
pub fn CampaignCard(CampaignCardProps { campaign }: &CampaignCardProps) -> Html {
    let text = use_text();
    let Campaign { set, first_level, .. } = campaign;
    let (count, stars) = (set.levels.len(), use_save_data().progress().stars_in(set));
    let detail = html! {
        <span data-level-count={count.to_string()}>
            { fill(text.level_count, &[("count", &count)]) }
            if stars > 0 {
                { " · " }
                { star_tally(stars, count, text) }
            }
        </span>
    };
    html! {
        <LevelCard
            picture={html! { <BreakoutThumbnail level={set.levels[*first_level].clone()} /> }}
            name={format!("{} · {}", first_level + 1, level_name(set, *first_level, text))}
            {detail}
        >
            if campaign.is_made() {
                <EditCopyButton draft={AnyDraft::Breakout(Rc::new(Draft::of_breakout(campaign)))} />
            } else {
                <FilePicker label={text.open_set} kind={FileKind::LevelSet} />
            }
        </LevelCard>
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
            <div>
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
