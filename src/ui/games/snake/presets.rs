//! Ready-made choices for Mix, under the modes of the title.

use yew::prelude::*;

use crate::engine::Options;
use crate::games::snake::{Config, Edges, Mode, Rules, Twist};
use crate::platform::entropy;
use crate::route::{GameId, Query};
use crate::text::Text;
use crate::ui::components::{Button, ButtonRow};
use crate::ui::context::{use_save_data, use_text};

/// The first is what the card of Mix begins with.
pub fn named_mixes(text: &Text) -> [(&'static str, Rules); 3] {
    let plain = Rules::PLAIN;
    [
        (text.heist, Rules { twists: Twist::Gold | Twist::Flee | Twist::Key, ..plain }),
        (text.minefield, Rules { foods: 3, twists: Twist::Walls | Twist::Poison, ..plain }),
        (text.sprint, Rules { edges: Edges::Wall, foods: 3, goal: Some(25), ..plain }),
    ]
}

/// The name of a mode that Mix has taken in.
pub fn name_within_mix(mode: Mode, text: &Text) -> Option<&'static str> {
    match mode {
        Mode::Maze => Some(text.maze),
        Mode::Portal => Some(text.portal),
        Mode::Feast => Some(text.feast),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
pub struct PresetsProps {
    pub config: Config,
    pub on_choose: Callback<Query>,
}

#[component]
pub fn Presets(PresetsProps { config, on_choose }: &PresetsProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();

    let mut presets = Vec::new();
    for mode in [Mode::Maze, Mode::Portal, Mode::Feast] {
        let usual = config.in_mode(mode).query();
        let options = save_data.profile().last_options_of_mode(GameId::Snake, &usual);
        presets.push((name_within_mix(mode, text), options.unwrap_or(usual), config.mode == mode));
    }
    for (name, rules) in named_mixes(text) {
        presets.push((Some(name), config.mixed(rules).query(), config.rules == rules));
    }
    let config = config.clone();
    let on_surprise = on_choose.reform(move |_| {
        let rules = Rules { goal: config.rules.goal, ..Rules::surprise(entropy::fresh_seed()) };
        config.mixed(rules).query()
    });
    html! {
        <ButtonRow class="presets">
            for (name, options, is_chosen) in presets {
                <Button
                    label={name.unwrap_or_default()}
                    class={classes!(is_chosen.then_some("current"))}
                    onclick={on_choose.reform(move |_| options.clone())}
                />
            }
            <Button class="surprise" label={text.surprise_me} onclick={on_surprise} />
        </ButtonRow>
    }
}
