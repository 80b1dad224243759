//! The time of a round, and its splits against those of the best round.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::snake::{ModeState, SPLIT_SCORES, SnakeGame, Stopwatch};
use crate::progress::RecordKey;
use crate::replay::{Replay, ReplayIndex};
use crate::storage::SaveData;
use crate::text::{Text, fill};
use crate::ui::context::{DisplayPrefs, use_save_data};
use crate::view::labels::precise_time;

/// The best round is played through for this many steps at most, about twice what the last split takes.
const MOST_STEPS: usize = 5000;

type Splits = [Option<u32>; SPLIT_SCORES.len()];

pub fn is_timed(game: &SnakeGame, prefs: DisplayPrefs) -> bool {
    *game.mode() == ModeState::Free && (game.rules().goal.is_some() || prefs.shows_clock)
}

/// Each split that was reached, for the result.
pub fn describe_splits(clock: Stopwatch, text: &Text) -> Option<String> {
    let reached = SPLIT_SCORES.into_iter().zip(clock.splits).filter_map(|(score, time)| {
        Some(fill(text.split, &[("score", &score), ("time", &precise_time(time?))]))
    });
    Some(reached.collect::<Vec<_>>().join(" · ")).filter(|splits| !splits.is_empty())
}

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub clock: Stopwatch,
    /// The record whose splits it is compared with.
    pub record: RecordKey,
}

#[component]
pub fn Clock(&ClockProps { clock, ref record }: &ClockProps) -> Html {
    let record = record.clone();
    let save_data = use_save_data();
    let best = use_state_eq(Splits::default);
    let set_best = best.setter();
    let has_read = use_mut_ref(|| false);
    // Read as a round begins or is resumed, since later this round may itself be the best.
    use_effect_with(clock.elapsed == 0, move |&is_at_start| {
        if !has_read.replace(true) || is_at_start {
            set_best.set(save_data.read(|data| splits_of_best(data, &record)).unwrap_or_default());
        }
    });

    let latest = clock.splits.iter().rposition(Option::is_some);
    let split =
        latest.and_then(|index| Some((SPLIT_SCORES[index], clock.splits[index]?, best[index])));
    let split = split.map(|(score, time, best)| {
        let (class, words) = match best {
            Some(best) if time <= best => ("ahead", format!("−{}", seconds(best - time))),
            Some(best) => ("behind", format!("+{}", seconds(time - best))),
            None => ("first", precise_time(time)),
        };
        html! { <span {class} data-split={score.to_string()}>{ format!("{score}: {words}") }</span> }
    });
    html! {
        <p class="tag clock" data-clock={clock.elapsed.to_string()}>
            <b>{ precise_time(clock.elapsed) }</b>
            { split }
        </p>
    }
}

fn seconds(milliseconds: u32) -> String {
    format!("{}.{:02}", milliseconds / 1000, milliseconds % 1000 / 10)
}

fn splits_of_best(data: &SaveData, key: &RecordKey) -> Option<Splits> {
    let replay = Replay::decode(&data.replay(&key.to_string()).ok()?).ok()?;
    Some(
        ReplayIndex::<SnakeGame>::new(Rc::new(replay)).ok()?.at(MOST_STEPS).game.stopwatch().splits,
    )
}
