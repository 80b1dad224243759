//! A run's part of the title and of the options.

use yew::prelude::*;

use super::perk_icon::PerkIcon;
use crate::games::breakout::run::{Perk, Tier};
use crate::route::{Page, Route};
use crate::text::fill;
use crate::ui::components::{Button, ChoiceField, LevelCard, named};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::view::runs::{goal_text, perk_name, tier_name};

#[derive(PartialEq, Properties)]
pub struct NextPerkCardProps {
    pub tier: Tier,
}

/// The title's row: the perk that is unlocked next, and the way to the list of all.
#[component]
pub fn NextPerkCard(&NextPerkCardProps { tier }: &NextPerkCardProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let next = use_save_data().progress().next_perk();
    let name = match next {
        Some(perk) => fill(text.next_perk, &[("name", &perk_name(perk, text))]),
        None => text.all_perks_open.into(),
    };
    let goal = next.and_then(|perk| perk.card().goal).map(|goal| goal_text(goal, text));
    html! {
        <LevelCard
            picture={html! { <PerkIcon perk={next.unwrap_or(Perk::Streak)} is_locked={next.is_some()} /> }}
            name={tier_name(tier, text).map(|tier| format!("{tier} · {name}")).unwrap_or(name)}
            detail={html! { goal.unwrap_or_default() }}
        >
            <Button label={text.perks} onclick={navigator.link_to(Route::Page(Page::Perks))} />
        </LevelCard>
    }
}

#[derive(PartialEq, Properties)]
pub struct TierFieldProps {
    pub tier: Tier,
    pub on_choose: Callback<Tier>,
}

/// The tiers that are open, and the one that a link has led to.
#[component]
pub fn TierField(TierFieldProps { tier, on_choose }: &TierFieldProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let linked = *use_memo((), |()| *tier);
    let tiers =
        Tier::ALL.into_iter().filter(|&tier| tier <= progress.furthest_tier() || tier == linked);
    let details =
        tiers.clone().map(|tier| if progress.has_won(tier) { text.tier_won } else { "" }.into());
    html! {
        <>
            if tiers.clone().count() > 1 {
                <ChoiceField<Tier>
                    label={text.tier}
                    choices={named(tiers.clone(), |tier| tier.number().to_string())}
                    details={Vec::from_iter(details)}
                    chosen={*tier}
                    {on_choose}
                />
            }
            if tier.next().is_some() {
                <p class="quiet">{ text.win_opens_tier }</p>
            }
        </>
    }
}
