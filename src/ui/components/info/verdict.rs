//! A round's result in words.

use crate::engine::Outcome;
use crate::round::{Race, RaceVerdict, Status, Tiebreak};
use crate::text::{Text, fill};
use crate::ui::hooks::Best;
use crate::ui::labels::precise_time;

/// What is said of a finished round, on the screen and to a screen reader.
#[derive(Clone, PartialEq)]
pub struct Verdict {
    pub heading: &'static str,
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
    pub fn of(status: &Status, words: ResultWords, best: Best, text: &'static Text) -> Self {
        if status.pilot.is_watched() {
            let heading = match status.outcome {
                Some(Outcome::Won) => text.round_won,
                Some(Outcome::Lost) => text.game_over,
                Some(Outcome::Finished) => text.finished,
                None => text.replay_over,
            };
            return Self { heading, remarks: Vec::new() };
        }
        let mut verdict = match status.race {
            Some(race) => of_race(race, status.elapsed, &words, text),
            None => Self { heading: words.heading, remarks: Vec::new() },
        };
        let short = best.score.saturating_sub(status.result.score);
        let slower = best.time.map_or(0, |time| status.elapsed.saturating_sub(time));
        if status.result.score > status.score {
            verdict.remarks.push(fill(text.highest_score, &[("score", &status.result.score)]));
        }
        if !status.sets_records {
            verdict.remarks.push(text.no_record.into());
        } else if short > 0 {
            verdict.remarks.push(fill(text.short_of_best, &[("count", &short)]));
        } else if slower > 0 {
            verdict.remarks.push(fill(text.slower_than_best, &[("time", &precise_time(slower))]));
        } else if best.score > 0 && !best.is_new {
            verdict.remarks.push(text.equals_best.into());
        }
        verdict
    }
}

fn of_race(race: Race, elapsed: u32, words: &ResultWords, text: &'static Text) -> Verdict {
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
        Tiebreak::Time => fill(
            text.tie_by_time,
            &[("own", &precise_time(elapsed)), ("rival", &precise_time(race.rival_elapsed))],
        ),
    }));
    Verdict { heading, remarks }
}
