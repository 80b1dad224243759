//! The strip under the paddle: lives, level and the effects that are running.

use strum::VariantArray;
use yew::prelude::*;

use super::legend::pickup_words;
use crate::engine::Game;
use crate::games::breakout::{Breakout, Effect, Pickup};
use crate::ui::hooks::use_prompt_effect;
use crate::ui::shell::use_shell;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub set: u32,
    pub level: usize,
    pub name: AttrValue,
    pub lives: u32,
    /// With their seconds left.
    pub effects: Vec<(Effect, u32)>,
    pub saves_progress: bool,
}

pub fn running_effects(game: &Breakout) -> Vec<(Effect, u32)> {
    let running = Effect::VARIANTS.iter().filter(|&&effect| game.powers.has(effect));
    running
        .map(|&effect| (effect, (game.powers.steps_left(effect) * game.period()).div_ceil(1000)))
        .collect()
}

#[component]
pub fn Hud(&Props { set, level, ref name, lives, ref effects, saves_progress }: &Props) -> Html {
    let shell = use_shell();
    let text = shell.text();
    use_prompt_effect((level, saves_progress), move |_| {
        if saves_progress {
            shell.update(&|profile| profile.reach_level(set, level));
        }
    });
    let effects = effects.iter().map(|&(effect, seconds)| {
        let (sign, name) = pickup_words(Pickup::Timed(effect), text);
        html! { <b title={name}>{ format!("{sign} {seconds}s") }</b> }
    });
    html! {
        <p class="hud">
            <b>{ format!("{} {lives}", pickup_words(Pickup::Life, text).0) }</b>
            <span>{ format!("{} · {name}", level + 1) }</span>
            { for effects }
        </p>
    }
}
