//! Snake's modes on its title, and their options in words.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::briefing::level_title;
use super::journey::JourneyLinks;
use super::made::MadeLevelCard;
use super::presets::{MixRows, named_mixes, preset_words};
use super::{options, twists};
use crate::editor::{AnyDraft, Draft};
use crate::games::snake::{
    Config, Edges, FreePlay, LevelSource, Lineup, Mode, ModeName, Pace, Preset, Size,
};
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::components::Picture;
use crate::ui::games::{Description, MenuProps, ModeEntry};
use crate::view::labels::{pace_name, star_tally, strength_name};

pub fn modes(occasion: Option<&Config>, text: &Text) -> Vec<ModeEntry<Config>> {
    let entry = |&mode: &ModeName| {
        let (name, picture) = card(mode, text)?;
        let config = match mode {
            ModeName::Mix => {
                Config::new(Mode::Free(FreePlay::new(Preset::Mix).mixed(named_mixes(text)[0].1)))
            }
            // These are reached from other screens, and have a card only then.
            ModeName::Daily | ModeName::Made => {
                occasion.filter(|config| config.mode.name() == mode)?.clone()
            }
            _ => Config::named(mode),
        };
        Some(ModeEntry { name, picture, config })
    };
    ModeName::VARIANTS.iter().filter_map(entry).collect()
}

fn card(mode: ModeName, text: &Text) -> Option<(&'static str, &'static Picture)> {
    match mode {
        ModeName::Wrap => Some((text.wrap, &WRAP)),
        ModeName::Classic => Some((text.classic, &CLASSIC)),
        ModeName::Journey => Some((text.journey, &JOURNEY)),
        ModeName::Arena => Some((text.arena, &ARENA)),
        ModeName::Mix => Some((text.mix, &MIX)),
        ModeName::Daily => Some((text.daily, &LEVEL)),
        ModeName::Made => Some((text.custom, &LEVEL)),
        // These are offered under the card of Mix.
        ModeName::Maze | ModeName::Portal | ModeName::Feast => None,
    }
}

#[component]
pub fn SnakeTitleRows(props: &MenuProps<Config>) -> Html {
    let MenuProps { config, on_choose } = props.clone();
    match config.mode.clone() {
        Mode::Free(free) if free.is_mix() => html! { <MixRows {free} {config} {on_choose} /> },
        Mode::Level(LevelSource::Journey(_)) => html! { <JourneyLinks {config} {on_choose} /> },
        Mode::Level(LevelSource::Made(_, level)) => html! { <MadeLevelCard {config} {level} /> },
        Mode::Free(_) | Mode::Arena { .. } | Mode::Level(LevelSource::Daily(_)) => Html::default(),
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
            progress: (lineup.players == 2).then(|| text.two_players.into()),
            ..Description::new(text.arena, text.arena_hint)
        },
        Mode::Level(source) => {
            let (name, hint, progress) = match source {
                LevelSource::Journey(_) => (
                    text.journey,
                    text.journey_hint,
                    Some(star_tally(&saved.profile.progress, text)),
                ),
                LevelSource::Daily(_) => (text.daily, text.daily_hint, None),
                LevelSource::Made(..) => (text.made_level, text.made_hint, None),
            };
            let tags = Vec::from_iter(level_title(source, text));
            Description { tags, progress, ..Description::new(name, hint) }
        }
    };
    if config.pace != config.mode.default_pace() {
        description.tags.push(pace_name(config.pace, text).into());
    }
    if config.pace == Pace::Step {
        description.hint = text.step_hint.into();
    }
    Description { has_options: true, ..description }
}

/// The chosen level or maze, as a draft for the editor.
pub fn copy_to_edit(config: &Config, text: &Text) -> Option<AnyDraft> {
    let draft = Draft::of_snake(config);
    let name = match &config.mode {
        Mode::Level(LevelSource::Made(..)) => draft.name.clone(),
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

fn arena_tags(lineup: Lineup, size: Size, text: &Text) -> Vec<String> {
    let mut tags = Vec::new();
    if lineup.players == 2 {
        tags.push(text.two_players.into());
    }
    if lineup.rivals > 0 {
        tags.push(format!("{} {}", text.rivals, lineup.rivals));
        tags.push(strength_name(lineup.opponent, text).into());
    }
    if size != Size::Normal {
        tags.push(options::size_name(size, text).into());
    }
    tags
}

static WRAP: Picture = Picture {
    walls: "",
    body: "M76 56V30q0-10 10-10h40M-6 20h36",
    head: "M32 20h0",
    prizes: "M44 46l6 6-6 6-6-6z",
};
static CLASSIC: Picture = Picture {
    walls: "M5 5h110v62H5z",
    body: "M28 22v20q0 10 10 10h16q10 0 10-10v-8",
    head: "M64 30h0",
    prizes: "M92 18l6 6-6 6-6-6z",
};
static JOURNEY: Picture = Picture {
    walls: "M-4 36h44M80 36h44",
    body: "M14 54h36q10 0 10-10V28q0-10 10-10h4",
    head: "M78 18h0",
    prizes: "M96 28V6l18 7-15 6v9z",
};

static LEVEL: Picture = Picture {
    walls: "M16 40V14h32M104 32v26H72",
    body: "M20 56h26q10 0 10-10t10-10h4",
    head: "M74 36h0",
    prizes: "M92 10l6 6-6 6-6-6z",
};

static ARENA: Picture = Picture {
    walls: "M5 5h110v62H5z",
    body: "M20 52h18q10 0 10-10v-6",
    head: "M48 32h0",
    prizes: "M100 16a4 4 0 0 1 0 8H84q-6 0-6 6v7a6 6 0 1 1-8 0v-7q0-14 14-14z",
};
static MIX: Picture = Picture {
    walls: "M54 50v26",
    body: "M12 54h10q10 0 10-10V28M78 50h18",
    head: "M102 50h0",
    prizes: "M23 20a9 9 0 1 0 0-.1zm3.5 0a5.5 5.5 0 1 1 0 .1zM62 50a9 9 0 1 0 0-.1zm3.5 0a5.5 5.5 0 1 1 0 .1zM88 8l3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z",
};
