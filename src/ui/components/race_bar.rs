//! What is to be beaten, under a race.

use yew::prelude::*;

use super::{Icon, IconKind};
use crate::round::Race;
use crate::text::fill;
use crate::ui::context::use_text;
use crate::view::standing::standing_text;

#[derive(PartialEq, Properties)]
pub struct RaceBarProps {
    pub race: Race,
    /// Why the round will not count.
    pub caveat: Option<AttrValue>,
}

#[component]
pub fn RaceBar(RaceBarProps { race, caveat }: &RaceBarProps) -> Html {
    let text = use_text();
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
            <span>{ fill(text.to_beat, &[("score", &standing_text(race.to_beat, text))]) }</span>
            { lead }
            if let Some(caveat) = caveat {
                <span class="caveat">{ caveat }</span>
            }
        </p>
    }
}
