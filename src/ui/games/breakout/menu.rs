//! Breakout's modes.

use strum::VariantArray;
use yew::AttrValue;

use crate::engine::Options;
use crate::games::breakout::levels::LevelSet;
use crate::games::breakout::{Config, Mode};
use crate::text::{Text, fill};
use crate::ui::components::Picture;
use crate::ui::games::Menu;
use crate::ui::labels::given_name;

pub fn menu(config: &Config, text: &'static Text) -> Menu {
    let mut menu = Menu::new(mode_hint(config.mode, text));
    for &mode in Mode::VARIANTS {
        let is_chosen = mode == config.mode;
        let options = if is_chosen { config.remembered() } else { Config::new(mode).query() };
        menu.add_mode(mode_name(mode, text), picture(mode), options, is_chosen);
    }
    if config.design.is_some() {
        (menu.name, menu.hint) = (text.made_level, text.made_hint);
    }
    if !config.set.is_built_in() {
        menu.tags.push(given_name(&config.set.name, text));
    }
    if config.first_level > 0 {
        menu.tags.push(fill(text.level_number, &[("level", &(config.first_level + 1))]));
    }
    if config.slow {
        menu.tags.push(text.slow_ball.into());
    }
    menu
}

fn mode_name(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Classic => text.classic,
        Mode::Campaign => text.campaign,
    }
}

/// The built-in levels have a name in each language. `level` counts from 0.
pub fn level_name(set: &LevelSet, level: usize, text: &'static Text) -> AttrValue {
    match text.level_names.get(level).copied().filter(|_| set.is_built_in()) {
        Some(name) => name.into(),
        None if set.levels[level].name.is_empty() => given_name(&set.name, text).into(),
        None => set.levels[level].name.clone().into(),
    }
}

fn mode_hint(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Classic => text.breakout_classic_hint,
        Mode::Campaign => text.campaign_hint,
    }
}

fn picture(mode: Mode) -> &'static Picture {
    match mode {
        Mode::Classic => &Picture {
            walls: "",
            body: "M42 62h36",
            head: "M72 44h0",
            prizes: "M8 7h24v7h-24zM35 7h24v7h-24zM62 7h24v7h-24zM89 7h24v7h-24zM8 17h24v7h-24zM35 17h24v7h-24zM62 17h24v7h-24zM89 17h24v7h-24zM8 27h24v7h-24zM35 27h24v7h-24z",
        },
        Mode::Campaign => &Picture {
            walls: "M10 32h14M96 32h14",
            body: "M34 62h22",
            head: "M52 46h0M84 50h0",
            prizes: "M53 6h14v7h-14zM45 15h14v7h-14zM61 15h14v7h-14zM37 24h14v7h-14zM53 24h14v7h-14zM69 24h14v7h-14z",
        },
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::text::Language;

    #[wasm_bindgen_test]
    fn each_built_in_level_has_its_files_name_in_english_and_another_in_chinese() {
        let set = LevelSet::built_in();
        for (number, level) in set.levels.iter().enumerate() {
            for &language in Language::VARIANTS {
                let is_the_same = level_name(&set, number, language.text()) == level.name;
                assert_eq!(is_the_same, language == Language::English);
            }
        }
    }
}
