//! Snake's modes on its title.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::briefing::level_title;
use super::journey::MapLink;
use super::made::MadeLevelCard;
use super::presets::{MixRows, named_mixes};
use super::puzzles::{ChaptersLink, puzzle_title};
use crate::editor::{AnyDraft, Draft};
use crate::engine::Place;
use crate::games::snake::{
    Config, FreePlay, LevelSource, Lineup, Mode, ModeName, Preset, PuzzleSource, Size,
};
use crate::text::Text;
use crate::ui::components::Picture;
use crate::ui::games::{MenuProps, ModeEntry};

pub fn modes(occasion: Option<&Config>, text: &Text) -> Vec<ModeEntry<Config>> {
    let entry = |&mode: &ModeName| {
        let (name, picture) = card(mode, text)?;
        let config = match mode {
            ModeName::Mix => {
                Config::new(Mode::Free(FreePlay::new(Preset::Mix).mixed(named_mixes(text)[0].1)))
            }
            ModeName::Arena => {
                Config::new(Mode::Arena { lineup: Lineup::OFFERED, size: Size::Normal })
            }
            // These are reached from other screens, and have a card only then.
            ModeName::Daily | ModeName::Generated | ModeName::Made => {
                occasion.filter(|config| config.mode.name() == mode)?.clone()
            }
            _ => Config::named(mode),
        };
        Some(ModeEntry { name, picture, config })
    };
    ModeName::VARIANTS.iter().filter_map(entry).collect()
}

fn card(mode: ModeName, text: &Text) -> Option<(&'static str, Picture)> {
    match mode {
        ModeName::Wrap => Some((text.wrap, Picture("card-wrap", Place::Neon))),
        ModeName::Classic => Some((text.classic, Picture("card-classic", Place::Meadow))),
        ModeName::Journey => Some((text.journey, Picture("card-journey", Place::Marsh))),
        ModeName::Puzzle => Some((text.puzzles, Picture("card-puzzles", Place::Vaults))),
        ModeName::Arena => Some((text.arena, Picture("card-arena", Place::Neon))),
        ModeName::Mix => Some((text.mix, Picture("card-mix", Place::Mirrors))),
        ModeName::Daily => Some((text.daily, Picture("card-level", Place::Vaults))),
        ModeName::Generated => Some((text.generated, Picture("card-level", Place::Marsh))),
        ModeName::Made => Some((text.custom, Picture("card-level", Place::Neon))),
        // These are offered under the card of Mix.
        ModeName::Maze | ModeName::Portal | ModeName::Feast => None,
    }
}

#[component]
pub fn SnakeTitleRows(props: &MenuProps<Config>) -> Html {
    let MenuProps { config, on_choose } = props.clone();
    match config.mode.clone() {
        Mode::Free(free) if free.is_mix() => html! { <MixRows {free} {config} {on_choose} /> },
        Mode::Level(LevelSource::Journey(stage)) => {
            html! { <MapLink stage={stage.unwrap_or(0)} /> }
        }
        Mode::Puzzle(PuzzleSource::BuiltIn(number)) => {
            html! { <ChaptersLink number={number.unwrap_or(0)} /> }
        }
        Mode::Level(LevelSource::Made(..)) | Mode::Puzzle(PuzzleSource::Made(..)) => {
            html! { <MadeLevelCard {config} /> }
        }
        Mode::Free(_)
        | Mode::Arena { .. }
        | Mode::Level(LevelSource::Daily(_) | LevelSource::Generated(_)) => Html::default(),
    }
}

/// The chosen level or maze, as a draft for the editor.
pub fn copy_to_edit(config: &Config, text: &Text) -> Option<AnyDraft> {
    let draft = Draft::of_snake(config);
    let name = match &config.mode {
        Mode::Level(LevelSource::Made(..)) | Mode::Puzzle(PuzzleSource::Made(..)) => {
            draft.name.clone()
        }
        Mode::Puzzle(source) => puzzle_title(source, text)?,
        Mode::Level(source) => level_title(source, text)?,
        Mode::Free(free) if free.rules.maze.is_some() => text.maze.into(),
        Mode::Free(_) | Mode::Arena { .. } => return None,
    };
    Some(AnyDraft::Snake(Rc::new(Draft { name, ..draft })))
}
