//! The strip under the paddle: lives, level and the effects that are running.

use strum::VariantArray;
use yew::prelude::*;

use super::pickups;
use crate::games::breakout::{Effect, LevelPlay, Pickup};
use crate::text::fill;
use crate::ui::context::use_text;
use crate::ui::games::court::SpriteFace;

/// With more effects than this, the strip has no room for their times.
const MOST_TIMED: usize = 5;

/// An effect with its time left in whole seconds, so that the strip renders once a second.
#[derive(PartialEq)]
pub struct RunningEffect {
    pickup: Pickup,
    seconds: u32,
}

pub fn running_effects(game: &LevelPlay, period: u32) -> Vec<RunningEffect> {
    let running = Effect::VARIANTS.iter().filter(|&&effect| game.powers.has(effect));
    running
        .map(|&effect| RunningEffect {
            pickup: Pickup::Timed(effect),
            seconds: game.powers.steps_left(effect).saturating_mul(period).div_ceil(1000),
        })
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct HudProps {
    /// Counted from 0.
    pub level: usize,
    /// How many there are, if that is to be shown.
    #[prop_or_default]
    pub of_levels: Option<usize>,
    #[prop_or_default]
    pub level_name: Option<AttrValue>,
    pub lives: u32,
    #[prop_or_default]
    pub effects: Vec<RunningEffect>,
}

#[component]
pub fn Hud(props: &HudProps) -> Html {
    let text = use_text();
    let is_crowded = props.effects.len() > MOST_TIMED;
    html! {
        <p class={classes!("hud", is_crowded.then_some("crowded"))} data-level={(props.level + 1).to_string()}>
            <b class="lives" role="img" aria-label={fill(text.life_count, &[("count", &props.lives)])}>
                <SpriteFace face={pickups::face(Pickup::Life)} />{ props.lives }
            </b>
            <span class="number">
                { props.level + 1 }
                if let Some(count) = props.of_levels {
                    { format!("/{count}") }
                }
            </span>
            if let Some(name) = &props.level_name {
                <span class="name">{ format!(" · {name}") }</span>
            }
            for &RunningEffect { pickup, seconds } in &props.effects {
                <b class={classes!(pickup.is_harmful().then_some("harmful"))} title={pickups::name(pickup, text)}>
                    <SpriteFace face={pickups::face(pickup)} />
                    if !is_crowded {
                        { fill(text.seconds, &[("count", &seconds)]) }
                    }
                </b>
            }
        </p>
    }
}
