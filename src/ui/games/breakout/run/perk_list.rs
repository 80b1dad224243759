//! Every perk by its family, with the feat that each locked one asks for.

use strum::VariantArray;
use yew::prelude::*;

use super::perk_icon::PerkIcon;
use crate::games::breakout::run::{Family, Perk, Perks};
use crate::route::Named;
use crate::text::fill;
use crate::ui::components::{Icon, IconKind};
use crate::ui::context::{use_save_data, use_text};
use crate::view::runs::{family_name, goal_text, perk_name, perk_sentence};

#[component]
pub fn PerkList() -> Html {
    let text = use_text();
    let open = use_save_data().progress().perks();
    html! {
        // Focusable, so that the keys can scroll it.
        <div class="scrolls perk-list" tabindex="0" data-scrolls="" role="group" aria-label={text.perks}>
            <p>
                { fill(text.perks_open, &[("count", &open.len()), ("total", &Perks::all().len())]) }
                { " " }{ text.kinship }
            </p>
            for &family in Family::VARIANTS {
                <section class={format!("family-{}", family.name())}>
                    <h2>{ family_name(family, text) }</h2>
                    <ul class="build explained">
                        for &perk in Perk::VARIANTS.iter().filter(|perk| perk.card().family == family) {
                            <PerkEntry {perk} is_locked={!open.contains(perk)} />
                        }
                    </ul>
                </section>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PerkEntryProps {
    perk: Perk,
    is_locked: bool,
}

#[component]
fn PerkEntry(&PerkEntryProps { perk, is_locked }: &PerkEntryProps) -> Html {
    let text = use_text();
    let card = perk.card();
    html! {
        <li>
            <PerkIcon {perk} {is_locked} />
            <p>
                <b>{ perk_name(perk, text) }</b>
                { " " }
                <span>{ perk_sentence(perk, card.numbers[0], text) }</span>
                if is_locked && let Some(goal) = card.goal {
                    <span class="feat"><Icon kind={IconKind::Lock} />{ fill(text.to_unlock, &[("feat", &goal_text(goal, text))]) }</span>
                }
            </p>
        </li>
    }
}
