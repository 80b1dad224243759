//! Ready-made choices for Mix, under the modes of the title.

use yew::prelude::*;

use crate::engine::Place;
use crate::games::snake::{Config, Edges, FreePlay, Mode, Preset, Rules, SnakeGame, Twist};
use crate::platform::entropy;
use crate::text::Text;
use crate::ui::components::{Button, ButtonRow, CardPicture, Picture};
use crate::ui::context::{use_save_data, use_text};

/// The first is what the card of Mix begins with.
pub fn named_mixes(text: &Text) -> [(&'static str, Rules, Picture); 3] {
    let plain = Rules::PLAIN;
    [
        (
            text.heist,
            Rules { twists: Twist::Gold | Twist::Flee | Twist::Key, ..plain },
            Picture("card-heist", Place::Vaults),
        ),
        (
            text.minefield,
            Rules { foods: 3, twists: Twist::Walls | Twist::Poison, ..plain },
            Picture("card-minefield", Place::Marsh),
        ),
        (
            text.sprint,
            Rules { edges: Edges::Wall, foods: 3, goal: Some(25), ..plain },
            Picture("card-sprint", Place::Night),
        ),
    ]
}

/// In the order of [`Preset::WITHIN_MIX`].
const PRESET_PICTURES: [Picture; 3] = [
    Picture("card-maze", Place::Neon),
    Picture("card-portal", Place::Mirrors),
    Picture("card-feast", Place::Meadow),
];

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

/// A card for each preset, and one for a surprise.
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
        <ButtonRow class="presets">
            for (preset, picture) in Preset::WITHIN_MIX.into_iter().zip(PRESET_PICTURES) {
                <Button
                    class="mode-card"
                    label={preset_words(preset, text).0}
                    is_current={preset == free.preset}
                    onclick={choose_preset(preset)}
                >
                    <CardPicture {picture} />
                </Button>
            }
            for (label, rules, picture) in named_mixes(text) {
                <Button class="mode-card" {label} is_current={rules == free.rules} onclick={on_rules.reform(move |_| rules)}>
                    <CardPicture {picture} />
                </Button>
            }
            <Button class="mode-card surprise" label={text.surprise_me} onclick={on_surprise}>
                <CardPicture picture={Picture("card-surprise", Place::Neon)} />
            </Button>
        </ButtonRow>
    }
}
