//! Breakout's modes.

use strum::VariantArray;
use yew::prelude::*;

use super::campaign_menu::{CampaignCard, CampaignOptions};
use super::run::{NextPerkCard, TierField};
use crate::engine::{Options, Place};
use crate::games::breakout::run::{PerkPool, RunOptions};
use crate::games::breakout::{Breakout, Campaign, Config, Mode, ModeName, SetSource};
use crate::round::Setup;
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::Picture;
use crate::ui::games::{Description, MenuProps, ModeEntry};
use crate::view::labels::given_name;
use crate::view::runs::{tier_hint, tier_name};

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
        Mode::Run(options) => describe_run(*options, text),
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
        return Description { tags, ..Description::new(text.made_level, text.made_hint) };
    }
    // The level that the title's default button leads to.
    let left = saved.unfinished_with(&Setup::<Breakout>::new(campaign.clone().into()));
    let level =
        left.and_then(|round| round.summary.level).map_or(*first_level, |reached| reached.level);
    let (level, count) = (level + 1, set.levels.len());
    let progress = Some(fill(text.level_of, &[("level", &level), ("count", &count)]));
    Description { tags, progress, ..Description::new(text.campaign, text.campaign_hint) }
}

fn describe_run(RunOptions { tier, perks }: RunOptions, text: &Text) -> Description {
    let mut tags = Vec::from_iter(tier_name(tier, text));
    if let PerkPool::Named(_) = perks {
        tags.push(fill(text.perk_count, &[("count", &perks.perks().len())]));
    }
    Description { tags, ..Description::new(text.run, &tier_hint(tier, text)) }
}

#[component]
pub fn BreakoutTitleRows(props: &MenuProps<Config>) -> Html {
    match props.config.mode.clone() {
        Mode::Classic => Html::default(),
        Mode::Campaign(campaign) => html! { <CampaignCard {campaign} /> },
        Mode::Run(options) => html! { <NextPerkCard tier={options.tier} /> },
    }
}

#[component]
pub fn BreakoutOptionRows(MenuProps { config, on_choose }: &MenuProps<Config>) -> Html {
    match config.mode.clone() {
        Mode::Classic => Html::default(),
        Mode::Campaign(config) => {
            html! { <CampaignOptions {config} on_choose={on_choose.reform(Config::from)} /> }
        }
        Mode::Run(options) => {
            let with_tier =
                move |tier| Config::from(RunOptions { tier, ..options }).without_unlocks();
            html! { <TierField tier={options.tier} on_choose={on_choose.reform(with_tier)} /> }
        }
    }
}

fn name(mode: ModeName, text: &Text) -> &'static str {
    match mode {
        ModeName::Classic => text.classic,
        ModeName::Campaign => text.campaign,
        ModeName::Run => text.run,
    }
}

fn picture(mode: ModeName) -> Picture {
    match mode {
        ModeName::Classic => Picture("card-breakout-classic", Place::Neon),
        ModeName::Campaign => Picture("card-breakout-campaign", Place::Mirrors),
        ModeName::Run => Picture("card-breakout-run", Place::Night),
    }
}
