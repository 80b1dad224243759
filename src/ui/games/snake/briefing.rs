//! What a level or a mode asks for, in words.

use super::journey::stage_title;
use super::twists;
use crate::engine::date_of;
use crate::games::snake::puzzle::{Feature, Puzzle};
use crate::games::snake::{Edges, Level, LevelSource, Mode, PuzzleSource, Twist};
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

pub fn puzzle_goal(puzzle: &Puzzle, text: &Text) -> &'static str {
    match (puzzle.level.pieces.is_empty(), puzzle.level.exit) {
        (true, _) => text.reach_the_flag,
        (false, Some(_)) => text.eat_all_then_exit,
        (false, None) => text.eat_all,
    }
}

/// The goal, and Flip, which is the one rule that the board does not show.
pub fn puzzle_line(source: &PuzzleSource, puzzle: &Puzzle, text: &Text) -> String {
    let mut line = puzzle_goal(puzzle, text).to_string();
    if puzzle.level.rules.twists.contains(Twist::Flip) {
        line = format!("{line} {}", text.flip_hint);
    }
    match source {
        PuzzleSource::Made(..) if !puzzle.level.name.is_empty() => {
            format!("{} — {line}", puzzle.level.name)
        }
        PuzzleSource::Made(..) | PuzzleSource::BuiltIn(_) => line,
    }
}

/// One rule for each kind of piece in the puzzle.
fn piece_rules(puzzle: &Puzzle, text: &Text) -> Vec<Rule> {
    let rule_of = |feature: &Feature| match feature {
        Feature::Crate => Some((IconKind::Crate, text.crate_name, text.crate_hint)),
        Feature::Gate { .. } => Some((IconKind::Gate, text.gate, text.gate_hint)),
        Feature::Brittle => Some((IconKind::Brittle, text.brittle, text.brittle_hint)),
        Feature::Pit => Some((IconKind::Pit, text.pit, text.pit_hint)),
        Feature::Arrow(_) => Some((IconKind::Right, text.arrow, text.arrow_hint)),
        _ => None,
    };
    let mut rules = Vec::new();
    for (icon, name, line) in puzzle.features.iter().flatten().filter_map(rule_of) {
        let rule = Rule { icon, name: name.into(), line: line.into() };
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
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
    let mut pieces = Vec::new();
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
        Mode::Puzzle(source) => {
            let puzzle = source.puzzle();
            pieces = piece_rules(&puzzle, text);
            (puzzle.level.rules, aim(puzzle_goal(&puzzle, text), text.fewer_moves_win))
        }
    };
    let twists = rules.twists.iter().map(|twist| twists::label(twist, text));
    let edges = match rules.edges {
        Edges::Wrap => Some(rule(IconKind::Flip, text.wrap, text.wrap_hint)),
        // Nothing in a puzzle is deadly.
        Edges::Wall if matches!(mode, Mode::Puzzle(_)) => None,
        Edges::Wall => Some(rule(IconKind::Walls, text.walled, text.deadly_edges)),
    };
    let twists = twists.map(|label| rule(label.icon, label.name, label.line));
    [goal].into_iter().chain(pieces).chain(twists).chain(edges).collect()
}
