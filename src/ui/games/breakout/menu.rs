//! Breakout's modes.

use strum::VariantArray;
use yew::prelude::*;

use super::campaign_menu::{CampaignLinks, CampaignOptions};
use crate::games::breakout::{Breakout, Campaign, Config, Mode, ModeName, SetSource};
use crate::round::Setup;
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::Picture;
use crate::ui::games::{Description, MenuProps, ModeEntry};
use crate::view::labels::given_name;

pub fn modes(text: &Text) -> Vec<ModeEntry<Config>> {
    let entry = |&mode: &ModeName| ModeEntry {
        name: name(mode, text),
        picture: picture(mode),
        config: Config::named(mode),
    };
    ModeName::VARIANTS.iter().map(entry).collect()
}

pub fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
    let mut description = match &config.mode {
        Mode::Classic => Description::new(text.classic, text.breakout_classic_hint),
        Mode::Campaign(campaign) => describe_campaign(campaign, saved, text),
    };
    if config.slow {
        description.tags.push(text.slow_ball.into());
    }
    description
}

fn describe_campaign(campaign: &Campaign, saved: &SaveIndex, text: &Text) -> Description {
    let Campaign { source, set, first_level } = campaign;
    let mut tags = Vec::new();
    if let Some(id) = campaign.missing_set() {
        tags.push(saved.level_set_name(id).unwrap_or(text.removed_set).into());
    } else if *source != SetSource::BuiltIn {
        tags.push(given_name(&set.name, text));
    }
    if *first_level > 0 {
        tags.push(fill(text.level_number, &[("level", &(first_level + 1))]));
    }
    if campaign.is_made() {
        return Description {
            tags,
            has_options: true,
            ..Description::new(text.made_level, text.made_hint)
        };
    }
    // The level that the title's default button leads to.
    let left = saved.unfinished_with(&Setup::<Breakout>::new(campaign.clone().into()));
    let level =
        left.and_then(|round| round.summary.level).map_or(*first_level, |reached| reached.level);
    let (level, count) = (level + 1, set.levels.len());
    let progress = Some(fill(text.level_of, &[("level", &level), ("count", &count)]));
    Description {
        tags,
        progress,
        has_options: true,
        ..Description::new(text.campaign, text.campaign_hint)
    }
}

#[component]
pub fn BreakoutTitleRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    match config.mode.clone() {
        Mode::Classic => Html::default(),
        Mode::Campaign(config) => {
            html! { <CampaignLinks {config} on_choose={on_choose.reform(Config::from)} /> }
        }
    }
}

#[component]
pub fn BreakoutOptionRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    match config.mode.clone() {
        Mode::Classic => Html::default(),
        Mode::Campaign(config) => {
            html! { <CampaignOptions {config} on_choose={on_choose.reform(Config::from)} /> }
        }
    }
}

fn name(mode: ModeName, text: &Text) -> &'static str {
    match mode {
        ModeName::Classic => text.classic,
        ModeName::Campaign => text.campaign,
    }
}

fn picture(mode: ModeName) -> &'static Picture {
    match mode {
        ModeName::Classic => &Picture {
            walls: "",
            body: "M42 62h36",
            head: "M72 44h0",
            prizes: "M8 7h24v7h-24zM35 7h24v7h-24zM62 7h24v7h-24zM89 7h24v7h-24zM8 17h24v7h-24zM35 17h24v7h-24zM62 17h24v7h-24zM89 17h24v7h-24zM8 27h24v7h-24zM35 27h24v7h-24z",
        },
        ModeName::Campaign => &Picture {
            walls: "M10 32h14M96 32h14",
            body: "M34 62h22",
            head: "M52 46h0M84 50h0",
            prizes: "M53 6h14v7h-14zM45 15h14v7h-14zM61 15h14v7h-14zM37 24h14v7h-14zM53 24h14v7h-14zM69 24h14v7h-14z",
        },
    }
}
