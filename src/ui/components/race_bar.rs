//! What is to be beaten, and by which rules, under a race.

use std::rc::Rc;

use yew::prelude::*;

use super::{Icon, IconKind};
use crate::replay::Challenge;
use crate::round::Race;
use crate::text::fill;
use crate::ui::context::use_text;
use crate::view::challenge::friend_name;
use crate::view::standing::standing_text;

#[derive(PartialEq, Properties)]
pub struct RaceBarProps {
    pub race: Race,
    pub challenge: Option<Rc<Challenge>>,
    pub rules: AttrValue,
    /// Why the round will not count.
    pub caveat: Option<AttrValue>,
}

#[component]
pub fn RaceBar(RaceBarProps { race, challenge, rules, caveat }: &RaceBarProps) -> Html {
    let text = use_text();
    let score = standing_text(race.to_beat, text);
    let target = match challenge {
        Some(challenge) => {
            let name = friend_name(&challenge.sender.name, text);
            let template =
                if challenge.claim.is_some() { text.claim_to_beat } else { text.player_to_beat };
            fill(template, &[("name", &name), ("score", &score)])
        }
        None => fill(text.to_beat, &[("score", &score)]),
    };
    let lead = race.lead.map(|lead| {
        let (class, icon, words) = match lead {
            1.. => ("lead ahead", Some(IconKind::Up), text.ahead_by),
            0 => ("lead", None, text.level_with_ghost),
            _ => ("lead behind", Some(IconKind::Down), text.behind_by),
        };
        html! {
            <b {class}>
                if let Some(kind) = icon {
                    <Icon {kind} />
                }
                { fill(words, &[("count", &lead.abs())]) }
            </b>
        }
    });
    html! {
        <p class="race-bar">
            <span class="target">{ target }</span>
            if let Some(lead) = lead {
                { lead }
            }
            <span class="race-rules">{ rules }</span>
            if let Some(caveat) = caveat {
                <span class="caveat">{ caveat }</span>
            }
        </p>
    }
}
