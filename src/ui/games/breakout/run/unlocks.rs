//! On a result: the perks that the run has unlocked, and the one that comes next.

use yew::prelude::*;

use super::perk_icon::PerkIcon;
use crate::games::breakout::run::{Perk, Perks};
use crate::text::fill;
use crate::ui::context::use_text;
use crate::view::runs::{goal_text, perk_name};

#[derive(PartialEq, Properties)]
pub struct PerkNewsProps {
    pub unlocked: Perks,
    pub next: Option<Perk>,
}

#[component]
pub fn PerkNews(&PerkNewsProps { unlocked, next }: &PerkNewsProps) -> Html {
    let text = use_text();
    let names = Vec::from_iter(unlocked.iter().map(|perk| perk_name(perk, text)));
    html! {
        <>
            if let Some(perk) = unlocked.iter().next() {
                <div class="perk-news new">
                    <PerkIcon {perk} />
                    <p role="status"><small>{ text.new_perks }</small>{ " " }{ names.join(text.list_comma) }</p>
                </div>
            }
            if let Some(perk) = next && let Some(goal) = perk.card().goal {
                <div class="perk-news">
                    <PerkIcon {perk} is_locked=true />
                    <p>
                        <small>{ fill(text.next_perk, &[("name", &perk_name(perk, text))]) }</small>
                        { " " }{ goal_text(goal, text) }
                    </p>
                </div>
            }
        </>
    }
}
