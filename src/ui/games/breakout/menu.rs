//! Breakout's modes.

use strum::VariantArray;

use yew::AttrValue;

use crate::engine::Options;
use crate::games::breakout::levels::LevelSet;
use crate::games::breakout::{Config, Mode};
use crate::text::{Text, fill};
use crate::ui::components::Choices;
use crate::ui::games::Menu;

pub fn menu(config: &Config, text: &'static Text) -> Menu {
    let mut modes = Choices::new(text.mode);
    for &mode in Mode::VARIANTS {
        let is_chosen = mode == config.mode;
        let options = if is_chosen { config.remembered() } else { Config::new(mode).query() };
        modes.add(mode_name(mode, text), options, is_chosen);
    }
    let mut menu = Menu::new(modes, mode_hint(config.mode, text));
    if !config.set.is_built_in() {
        menu.tags.push(config.set.name.clone());
    }
    if config.first_level > 0 {
        menu.tags.push(fill(text.level_number, &[("level", &(config.first_level + 1))]));
    }
    if config.slow {
        menu.tags.push(text.slow_ball.into());
    }
    menu
}

pub fn mode_name(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Classic => text.classic,
        Mode::Campaign => text.campaign,
    }
}

/// The built-in levels have a name in each language. `level` counts from 0.
pub fn level_name(set: &LevelSet, level: usize, text: &'static Text) -> AttrValue {
    match text.level_names.split('|').nth(level).filter(|_| set.is_built_in()) {
        Some(name) => name.into(),
        None => set.levels[level].name.clone().into(),
    }
}

fn mode_hint(mode: Mode, text: &Text) -> &'static str {
    match mode {
        Mode::Classic => text.breakout_classic_hint,
        Mode::Campaign => text.campaign_hint,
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
