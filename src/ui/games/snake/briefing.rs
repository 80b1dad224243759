//! What a level asks for, in words.

use super::journey::stage_title;
use super::twists;
use crate::engine::date_of;
use crate::games::snake::{Level, LevelSource};
use crate::text::{Text, fill};
use crate::view::labels::given_name;

/// With more twists than this, they are named and not explained.
const MOST_EXPLAINED: usize = 2;

/// `None` while the stage or the day is left open.
pub fn level_title(source: &LevelSource, text: &Text) -> Option<String> {
    match source {
        LevelSource::Journey(stage) => stage.map(|stage| stage_title(stage, text)),
        LevelSource::Daily(day) => day.map(|day| date_of(day).to_string()),
        LevelSource::Generated(number) => Some(fill(text.numbered, &[("number", number)])),
        LevelSource::Made(_, level) => Some(given_name(&level.name, text)),
    }
}

pub fn goal(level: &Level, text: &Text) -> String {
    let line = if level.exit.is_some() { text.eat_then_exit } else { text.eat_to_win };
    fill(line, &[("count", &level.rules.goal.unwrap_or(0))])
}

/// Its twists and its goal.
pub fn describe_level(level: &Level, text: &Text) -> String {
    format!("{} · {}", twist_names(level, text).join(" · "), goal(level, text))
}

fn twist_names(level: &Level, text: &Text) -> Vec<&'static str> {
    level.rules.twists.iter().map(|twist| twists::label(twist, text).name).collect()
}

pub fn twist_lines(level: &Level, text: &Text) -> String {
    let names = twist_names(level, text);
    if names.len() > MOST_EXPLAINED {
        return names.join(" · ");
    }
    let lines: Vec<_> =
        level.rules.twists.iter().map(|twist| twists::label(twist, text).line).collect();
    lines.join(" ")
}
