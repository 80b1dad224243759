//! Snake's options in words.

use super::briefing::level_title;
use super::presets::preset_words;
use super::puzzles::puzzle_title;
use super::{options, twists};
use crate::games::snake::{
    Config, Edges, FreePlay, LevelSource, Lineup, Mode, Pace, Preset, PuzzleSource, Size,
};
use crate::storage::SaveIndex;
use crate::text::{Text, fill};
use crate::ui::games::Description;
use crate::view::labels::{journey_tally, pace_name, puzzle_tally, strength_name};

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
