//! The words for things that every screen names.

use crate::codec::FormatError;
use crate::engine::{
    CROWN_RANK, Direction, LossCause, MINUTES_PER_DAY, Minute, Place, STAR_RANK, TOP_RANK, date_of,
};
use crate::games::breakout::levels::LevelSet;
use crate::games::snake::journey::STAGES;
use crate::games::snake::puzzle::built_in::PUZZLES;
use crate::games::snake::{Pace, Strength};
use crate::input::Keymap;
use crate::progress::{Prize, Progress, Rating};
use crate::round::Pilot;
use crate::route::GameId;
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

pub fn pace_name(pace: Pace, text: &Text) -> &'static str {
    match pace {
        Pace::Normal => text.normal,
        Pace::Relaxed => text.relaxed,
        Pace::Steady => text.steady,
        Pace::Fast => text.fast,
        Pace::Step => text.step,
    }
}

/// Moves a second: at the start, and at the fastest if that is more.
pub fn pace_speed(pace: Pace, text: &Text) -> String {
    let speed = match (pace, [0, u32::MAX / 100].map(|score| 1000 / pace.period(score))) {
        (Pace::Step, _) => return text.by_key.into(),
        (_, [first, last]) if first == last => first.to_string(),
        (_, [first, last]) => format!("{first}–{last}"),
    };
    fill(text.moves_a_second, &[("speed", &speed)])
}

pub fn place_name(place: Place, text: &Text) -> &'static str {
    text.place_names[place as usize]
}

/// A round that is watched was not the reader's own.
pub fn cause_text(cause: LossCause, place: Place, pilot: Pilot, text: &Text) -> &'static str {
    match cause {
        LossCause::Wall => text.into_wall[place as usize],
        LossCause::OwnBody if pilot.is_watched() => text.into_its_tail,
        LossCause::OwnBody => text.into_own_tail,
        LossCause::Rival => text.into_rival,
        LossCause::Poison => text.poisoned,
        LossCause::Lock => text.into_lock,
        LossCause::Miss => text.ball_missed,
    }
}

/// Why a link, a file or a stored value could not be read.
pub fn format_cause(error: FormatError, text: &Text) -> &'static str {
    match error {
        FormatError::Foreign => text.foreign,
        FormatError::Cut => text.cut,
        FormatError::Altered => text.altered,
        FormatError::Newer => text.newer,
        FormatError::TooLarge => text.too_large,
        FormatError::MissingLevels => text.missing_levels,
    }
}

pub fn strength_name(strength: Strength, text: &Text) -> &'static str {
    match strength {
        Strength::Easy => text.easy,
        Strength::Normal => text.normal,
        Strength::Hard => text.hard,
        Strength::Master => text.master,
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

/// As in "2026-03-01 14:05".
pub fn date_and_time(minute: Minute) -> String {
    let (day, time) = (minute / MINUTES_PER_DAY, minute % MINUTES_PER_DAY);
    format!("{} {:02}:{:02}", date_of(day), time / 60, time % 60)
}

pub fn star_count(rank: u32, text: &Text) -> String {
    fill(text.star_count, &[("count", &rank)])
}

/// The Journey's stars, out of all that there are.
pub fn journey_tally(progress: &Progress, text: &Text) -> String {
    star_tally(progress.journey_stars(), STAGES, text)
}

/// These stars, out of all that this many levels can give.
pub fn star_tally(stars: u32, levels: usize, text: &Text) -> String {
    fill(text.star_tally, &[("count", &stars), ("total", &(levels as u32 * TOP_RANK))])
}

pub fn puzzle_tally(progress: &Progress, text: &Text) -> String {
    fill(
        text.puzzle_tally,
        &[("count", &progress.puzzles_with(STAR_RANK, 0..PUZZLES)), ("total", &PUZZLES)],
    )
}

pub fn puzzle_prize_name(rank: u32, text: &Text) -> &'static str {
    text.puzzle_prizes[rank.min(CROWN_RANK) as usize]
}

pub fn medal_name(rank: u32, text: &Text) -> &'static str {
    text.medal_names[rank as usize]
}

/// The medal, the stars or the crown that a round has won, if any.
pub fn prize_name(Rating { prize, rank, .. }: Rating, text: &Text) -> Option<String> {
    (rank > 0).then(|| match prize {
        Prize::Medal => medal_name(rank, text).into(),
        Prize::Stars => star_count(rank, text),
        Prize::Crown => puzzle_prize_name(rank, text).into(),
    })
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

    use super::*;
    use crate::text::Language;

    #[test]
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
