//! A round's result in words.

use super::Rating;
use crate::engine::Outcome;
use crate::round::{Race, RaceVerdict, Status, Tiebreak};
use crate::text::{Text, fill};
use crate::ui::hooks::Best;
use crate::ui::labels::{Finish, precise_time};

/// What is said of a finished round, on the screen and to a screen reader.
#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub heading: &'static str,
    pub rating: Option<Rating>,
    /// Both results of a race and what broke their tie, and then the nearest goal.
    pub remarks: Vec<String>,
}

/// What a game says of the round's end, and its score and the rival's as it shows them.
pub struct ResultWords<'a> {
    pub heading: &'static str,
    pub score: &'a str,
    pub rival_score: &'a str,
}

impl Verdict {
    pub fn of(
        status: &Status,
        words: ResultWords,
        rating: Option<Rating>,
        best: Best,
        text: &'static Text,
    ) -> Self {
        if status.pilot.is_watched() {
            let heading = match status.outcome {
                Some(Outcome::Won) => text.round_won,
                Some(Outcome::Lost) => text.game_over,
                Some(Outcome::Finished) => text.finished,
                None => text.replay_over,
            };
            return Self { heading, rating, remarks: Vec::new() };
        }
        let (heading, remarks) = match status.race {
            Some(race) => of_race(race, status, &words, text),
            None => (words.heading, Vec::new()),
        };
        let mut verdict = Self { heading, rating, remarks };
        let short = best.score.saturating_sub(status.result.score);
        let next_target = rating.and_then(|rating| rating.next_target(text));
        if status.result.score > status.score {
            verdict.remarks.push(fill(text.highest_score, &[("score", &status.result.score)]));
        }
        if !status.sets_records {
            verdict.remarks.push(text.no_record.into());
        } else if let Some(next_target) = next_target {
            verdict.remarks.push(next_target);
        } else if short > 0 {
            verdict.remarks.push(fill(text.short_of_best, &[("count", &short)]));
        } else if let Some(behind) = best.finish.and_then(|best| behind(best, status, text)) {
            verdict.remarks.push(behind);
        } else if best.score > 0 && !best.is_new {
            verdict.remarks.push(text.equals_best.into());
        }
        verdict
    }
}

fn behind(best: Finish, status: &Status, text: &Text) -> Option<String> {
    match best {
        Finish::Milliseconds(time) if status.elapsed > time => {
            Some(fill(text.slower_than_best, &[("time", &precise_time(status.elapsed - time))]))
        }
        Finish::Moves(moves) if status.steps as u32 > moves => {
            Some(fill(text.more_moves_than_best, &[("count", &(status.steps as u32 - moves))]))
        }
        _ => None,
    }
}

/// The heading and the remarks.
fn of_race(
    race: Race,
    status: &Status,
    words: &ResultWords,
    text: &Text,
) -> (&'static str, Vec<String>) {
    let heading = match race.verdict {
        RaceVerdict::Won => text.race_won,
        RaceVerdict::Lost => text.race_lost,
        RaceVerdict::Tied => text.race_tied,
    };
    let mut remarks =
        vec![fill(text.race_scores, &[("own", &words.score), ("rival", &words.rival_score)])];
    remarks.extend(race.tiebreak.map(|tiebreak| match tiebreak {
        Tiebreak::Win => text.tie_by_win.into(),
        Tiebreak::Margin => text.tie_by_margin.into(),
        Tiebreak::Steps => {
            fill(text.tie_by_moves, &[("own", &status.steps), ("rival", &race.rival_steps)])
        }
        Tiebreak::Time => fill(
            text.tie_by_time,
            &[("own", &precise_time(status.elapsed)), ("rival", &precise_time(race.rival_elapsed))],
        ),
    }));
    (heading, remarks)
}
