//! What a level or a mode asks for, in words.

use super::journey::stage_title;
use super::twists;
use crate::engine::date_of;
use crate::games::snake::{Edges, Level, LevelSource, Mode};
use crate::text::{Text, fill};
use crate::ui::components::IconKind;
use crate::ui::games::Rule;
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

/// The goal, the twists and the edges.
pub fn rules(mode: &Mode, text: &Text) -> Vec<Rule> {
    let rule = |icon, name: &str, line: &str| Rule { icon, name: name.into(), line: line.into() };
    let aim = |aim: &str, ranking: &str| {
        rule(
            IconKind::Records,
            aim.trim_end_matches(['.', '。']),
            format!("{aim} {ranking}").trim_end(),
        )
    };
    let (rules, goal) = match mode {
        Mode::Arena { .. } => return vec![aim(text.arena_hint, "")],
        Mode::Free(free) => match free.rules.goal {
            Some(goal) => {
                (free.rules, aim(&fill(text.eat_to_win, &[("count", &goal)]), text.faster_wins))
            }
            None => (free.rules, aim(text.more_points_win, "")),
        },
        Mode::Level(source) => {
            let level = source.level();
            (level.rules, aim(&goal(&level, text), text.fewer_moves_win))
        }
    };
    let twists = rules.twists.iter().map(|twist| twists::label(twist, text));
    let edges = match rules.edges {
        Edges::Wrap => rule(IconKind::Flip, text.wrap, text.wrap_hint),
        Edges::Wall => rule(IconKind::Walls, text.walled, text.deadly_edges),
    };
    let twists = twists.map(|label| rule(label.icon, label.name, label.line));
    [goal].into_iter().chain(twists).chain([edges]).collect()
}
