//! Ready-made choices for Mix, under the modes of the title.

use yew::prelude::*;

use super::twists::TwistSwitches;
use crate::games::snake::{Config, Edges, FreePlay, Mode, Preset, Rules, SnakeGame, Twist};
use crate::platform::entropy;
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

/// Its name, and the line that explains it.
pub fn preset_words(preset: Preset, text: &Text) -> (&'static str, &'static str) {
    match preset {
        Preset::Wrap => (text.wrap, text.wrap_hint),
        Preset::Classic => (text.classic, text.snake_classic_hint),
        Preset::Maze => (text.maze, text.maze_hint),
        Preset::Portal => (text.portal, text.portal_hint),
        Preset::Feast => (text.feast, text.feast_hint),
        Preset::Mix => (text.mix, text.mix_hint),
    }
}

#[derive(PartialEq, Properties)]
pub struct MixRowsProps {
    pub config: Config,
    /// The mode of `config`.
    pub free: FreePlay,
    pub on_choose: Callback<Config>,
}

/// The presets, and a switch for each twist.
#[component]
pub fn MixRows(&MixRowsProps { ref config, free, ref on_choose }: &MixRowsProps) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let pace = config.pace;
    let on_rules =
        on_choose.reform(move |rules| Config { mode: Mode::Free(free.mixed(rules)), pace });
    let choose_preset = |preset| {
        let usual = Config::new(Mode::Free(FreePlay::new(preset)));
        let last = save_data.profile().last_options_of_mode::<SnakeGame>(usual, config);
        on_choose.reform(move |_| last.clone())
    };
    let on_surprise = on_rules
        .reform(move |_| Rules { goal: free.rules.goal, ..Rules::surprise(entropy::fresh_seed()) });

    html! {
        <>
            <ButtonRow class="presets">
                for preset in Preset::WITHIN_MIX {
                    <Button label={preset_words(preset, text).0} is_current={preset == free.preset} onclick={choose_preset(preset)} />
                }
                for (label, rules) in named_mixes(text) {
                    <Button {label} is_current={rules == free.rules} onclick={on_rules.reform(move |_| rules)} />
                }
                <Button class="surprise" label={text.surprise_me} onclick={on_surprise} />
            </ButtonRow>
            <TwistSwitches config={free.rules} on_choose={on_rules} />
        </>
    }
}
