//! Snake's modes on its title, and their options in words.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::briefing::level_title;
use super::journey::MapLink;
use super::made::MadeLevelCard;
use super::presets::{MixRows, named_mixes, preset_words};
use super::puzzles::{ChaptersLink, puzzle_title};
use super::{options, twists};
use crate::editor::{AnyDraft, Draft};
use crate::engine::Place;
use crate::games::snake::{
    Config, Edges, FreePlay, LevelSource, Lineup, Mode, ModeName, Pace, Preset, PuzzleSource, Size,
};
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::Picture;
use crate::ui::games::{Description, MenuProps, ModeEntry};
use crate::view::labels::{journey_tally, pace_name, puzzle_tally, strength_name};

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

pub fn describe(config: &Config, saved: &SaveIndex, text: &Text) -> Description {
    let mut description = match &config.mode {
        &Mode::Free(free) => {
            let (name, hint) = preset_words(free.preset, text);
            Description { tags: free_play_tags(free, text), ..Description::new(name, hint) }
        }
        &Mode::Arena { lineup, size } => Description {
            tags: arena_tags(lineup, size, text),
            progress: players_tag(lineup, text),
            ..Description::new(text.arena, text.arena_hint)
        },
        Mode::Level(source) => {
            let (name, hint, progress) = match source {
                LevelSource::Journey(_) => (
                    text.journey,
                    text.journey_hint,
                    Some(journey_tally(&saved.profile.progress, text)),
                ),
                LevelSource::Daily(_) => (text.daily, text.daily_hint, None),
                LevelSource::Generated(_) => (text.generated, text.generated_hint, None),
                LevelSource::Made(..) => (text.made_level, text.made_hint, None),
            };
            let tags = Vec::from_iter(level_title(source, text));
            Description { tags, progress, ..Description::new(name, hint) }
        }
        Mode::Puzzle(source) => {
            let (name, hint, progress) = match source {
                PuzzleSource::BuiltIn(_) => (
                    text.puzzles,
                    text.puzzles_hint,
                    Some(puzzle_tally(&saved.profile.progress, text)),
                ),
                PuzzleSource::Made(..) => (text.made_puzzle, text.made_puzzle_hint, None),
            };
            let tags = Vec::from_iter(puzzle_title(source, text));
            // It has no pace to tell of.
            return Description { tags, progress, ..Description::new(name, hint) };
        }
    };
    if config.pace != config.mode.default_pace() {
        description.tags.push(pace_name(config.pace, text).into());
    }
    if config.pace == Pace::Step {
        description.hint = text.step_hint.into();
    }
    description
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

fn free_play_tags(free: FreePlay, text: &Text) -> Vec<String> {
    let FreePlay { preset, rules, size, length } = free;
    let mut tags = Vec::new();
    if preset == Preset::Mix {
        tags.extend(rules.twists.iter().map(|twist| twists::label(twist, text).name.into()));
        if rules.edges == Edges::Wall {
            tags.push(text.walled.into());
        }
        if rules.foods > 1 {
            tags.push(fill(text.food_count, &[("count", &rules.foods)]));
        }
    }
    if let Some(goal) = rules.goal {
        tags.push(format!("{} {goal}", text.goal));
    }
    if let Some(maze) = rules.maze {
        tags.push(format!("{} {}", text.maze, maze + 1));
    } else if size != Size::Normal {
        tags.push(options::size_name(size, text).into());
    }
    if let Some(length) = length {
        tags.push(fill(text.practice_length, &[("share", &options::percent(length, free))]));
    }
    tags
}

fn players_tag(lineup: Lineup, text: &Text) -> Option<String> {
    match lineup.players {
        1 => None,
        2 => Some(text.two_players.into()),
        players => Some(fill(text.several_players, &[("count", &players)])),
    }
}

fn arena_tags(lineup: Lineup, size: Size, text: &Text) -> Vec<String> {
    let mut tags = Vec::from_iter(players_tag(lineup, text));
    if lineup.rivals > 0 {
        tags.push(format!("{} {}", text.rivals, lineup.rivals));
        tags.push(strength_name(lineup.opponent, text).into());
        tags.extend(lineup.habits.then(|| text.habits.into()));
    }
    if size != Size::Normal {
        tags.push(options::size_name(size, text).into());
    }
    tags
}
