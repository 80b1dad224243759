//! The words for things that every screen names.

use crate::engine::{Direction, Strength};
use crate::games::breakout::levels::LevelSet;
use crate::input::Keymap;
use crate::replay::RankedScore;
use crate::round::Targets;
use crate::route::{GameId, Query};
use crate::storage::{Profile, RecordKey};
use crate::text::{Text, fill};

pub fn game_name(game: GameId, text: &Text) -> &'static str {
    match game {
        GameId::Snake => text.snake,
        GameId::Pong => text.pong,
        GameId::Breakout => text.breakout,
    }
}

/// A name that a player has given, who may have left it blank.
pub fn given_name(name: &str, text: &Text) -> String {
    if name.trim().is_empty() { text.untitled } else { name }.into()
}

/// The built-in levels of Breakout have a name in each language. `level` counts from 0.
pub fn level_name(set: &LevelSet, level: usize, text: &Text) -> String {
    match &set.levels[level].name {
        _ if set.is_built_in() => text.level_names[level].into(),
        name if name.is_empty() => given_name(&set.name, text),
        name => name.clone(),
    }
}

pub fn direction_name(direction: Direction, text: &Text) -> &'static str {
    match direction {
        Direction::Up => text.up,
        Direction::Right => text.right,
        Direction::Down => text.down,
        Direction::Left => text.left,
    }
}

pub fn strength_name(strength: Strength, text: &Text) -> &'static str {
    match strength {
        Strength::Easy => text.easy,
        Strength::Normal => text.normal,
        Strength::Hard => text.hard,
    }
}

/// Milliseconds as minutes and seconds.
pub fn clock_time(milliseconds: u32) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// As [`clock_time`], with hundredths of a second.
pub fn precise_time(milliseconds: u32) -> String {
    format!("{}.{:02}", clock_time(milliseconds), milliseconds % 1000 / 10)
}

/// What a win is measured by, where every win has the same score.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Milliseconds(u32),
    Moves(u32),
}

impl Finish {
    /// `None` unless the round had a goal, and reached it.
    pub fn of(options: &Query, result: RankedScore) -> Option<Self> {
        let taken = result.tiebreak?.unsigned_abs();
        if is_ranked_by_moves(options) {
            Some(Self::Moves(taken))
        } else {
            options.get("goal").map(|_| Self::Milliseconds(taken))
        }
    }

    pub fn text(self, text: &Text) -> String {
        match self {
            Self::Milliseconds(time) => precise_time(time),
            Self::Moves(moves) => fill(text.move_count, &[("count", &moves)]),
        }
    }
}

pub const NO_RECORD: &str = "–";

pub fn is_ranked_by_moves(options: &Query) -> bool {
    matches!(options.get("mode"), Some("journey" | "daily" | "made"))
}

/// A record as it is shown: how it finished, or else its score, or a dash where there is none.
pub fn result_text(options: &Query, result: RankedScore, text: &Text) -> String {
    match Finish::of(options, result) {
        Some(finish) => finish.text(text),
        None if result.score == 0 => NO_RECORD.into(),
        None => result.score.to_string(),
    }
}

/// A record after its label.
pub fn best_line(key: &RecordKey, profile: &Profile, text: &Text) -> String {
    let best = profile.best(&key.to_string());
    format!("{} {}", text.best, result_text(&key.options, best, text))
}

/// The milliseconds that a win took, where that broke ties and [`result_text`] does not show it.
pub fn winning_time(key: &RecordKey, result: RankedScore) -> Option<u32> {
    // A winning margin is positive.
    let time = result.tiebreak.filter(|&tiebreak| tiebreak < 0)?.unsigned_abs();
    Finish::of(&key.options, result).is_none().then_some(time)
}

pub fn medal_name(rank: u32, text: &Text) -> &'static str {
    text.medal_names[rank as usize]
}

/// What the star or medal of this `rank`, from 1 to 3, needs.
pub fn target_text(targets: Targets, rank: u32, text: &Text) -> String {
    let index = rank as usize - 1;
    match targets {
        Targets::Scores(scores) => scores[index].to_string(),
        Targets::Moves(limits) if limits[index] == u32::MAX => text.target_finish.into(),
        Targets::Moves(limits) => fill(text.target_moves, &[("count", &limits[index])]),
    }
}

/// The letter keys, as in "W A S D".
pub fn steering_keys(keymap: &Keymap) -> String {
    let directions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    directions.map(|direction| keymap.label(direction)).join(" ")
}

/// The game's name drawn out, in three parts: before a corner, on it, and after it.
pub fn bent_name(game: GameId, text: &Text) -> [&'static str; 3] {
    match game {
        GameId::Snake => text.snake_bent,
        GameId::Pong => text.pong_bent,
        GameId::Breakout => text.breakout_bent,
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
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
