//! The perks that a run holds.

use strum::IntoStaticStr;
use yew::prelude::*;

use super::perk_icon::PerkIcon;
use crate::games::breakout::run::{Held, Perk};
use crate::ui::context::use_text;
use crate::view::runs::{held_name, perk_sentence};

/// How much the style sheet shows of each perk.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BuildStyle {
    /// All of it beside the court if there is room, and otherwise its icon under the paddle.
    InPlay,
    Explained,
    Named,
}

#[derive(PartialEq, Properties)]
pub struct BuildProps {
    pub build: Vec<Held>,
    pub style: BuildStyle,
}

#[component]
pub fn Build(&BuildProps { ref build, style }: &BuildProps) -> Html {
    let text = use_text();
    html! {
        if !build.is_empty() {
            <ul class={classes!("build", <&str>::from(style))} aria-label={text.your_build}>
                for held in build {
                    <BuildEntry
                        perk={held.perk}
                        level={held.level}
                        number={held.number}
                        firings={if style == BuildStyle::InPlay { held.firings } else { 0 }}
                    />
                }
            </ul>
        }
    }
}

#[derive(PartialEq, Properties)]
struct BuildEntryProps {
    perk: Perk,
    level: usize,
    number: u32,
    firings: u32,
}

#[component]
fn BuildEntry(&BuildEntryProps { perk, level, number, firings }: &BuildEntryProps) -> Html {
    let text = use_text();
    html! {
        <li>
            <PerkIcon {perk}>
                // Each firing is a new element, so that it flashes.
                if firings > 0 {
                    <i key={firings} class="flash" />
                }
                if level > 1 {
                    <b>{ level }</b>
                }
            </PerkIcon>
            <p>
                <b>{ held_name(perk, level, text) }</b>
                { " " }
                <span>{ perk_sentence(perk, number, text) }</span>
            </p>
        </li>
    }
}
