//! What must be saved as a round goes on.

use super::{Record, SaveData, daily_key, record_key};
use crate::engine::{Game, LevelReached};
use crate::round::{Phase, Round, Status};

/// One thing to store about a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Save {
    /// Its result, in each record that it beats.
    Records,
    Level(LevelReached),
    /// Its replay, for each record that it holds.
    Replays,
    /// The round itself, to be continued.
    Unfinished,
    /// There is nothing to continue any more.
    Discard,
}

/// What to store about each of the two states that [`plan`] was given.
#[derive(Debug, Default, PartialEq, Eq)]
struct Plan {
    before: Vec<Save>,
    after: Vec<Save>,
}

/// Decides what a change of state must save. `None` is a screen with no round on it.
fn plan(before: Option<&Status>, after: Option<&Status>) -> Plan {
    let mut plan = Plan::default();
    let before = before.filter(|round| round.is_own_round());
    let is_same_round = before.zip(after).is_some_and(|(old, new)| old.number == new.number);

    if let Some(ended) = before.filter(|_| !is_same_round) {
        if ended.phase.is_live() {
            plan.before.push(Save::Replays);
        }
        // Only a restart or a quit puts another round on the same screen.
        let was_given_up = after.is_some();
        if was_given_up && ended.phase != Phase::Over {
            plan.before.push(Save::Discard);
        } else if ended.phase.is_live() && ended.steps > 0 {
            plan.before.push(Save::Unfinished);
        }
    }

    let Some(round) = after.filter(|round| round.is_own_round()) else { return plan };
    let earlier = before.filter(|_| is_same_round);
    if round.sets_records && earlier.is_none_or(|earlier| earlier.result != round.result) {
        plan.after.push(Save::Records);
    }
    if let Some(level) = round.level
        && round.sets_records
        && earlier.is_none_or(|earlier| earlier.level != round.level)
    {
        plan.after.push(Save::Level(level));
    }
    if earlier.is_none_or(|earlier| earlier.phase != round.phase) {
        match round.phase {
            Phase::Over => plan.after.extend([Save::Replays, Save::Discard]),
            Phase::Paused if round.steps > 0 => {
                plan.after.extend([Save::Replays, Save::Unfinished])
            }
            _ => {}
        }
    }
    plan
}

/// The keys of the records that a round counts for.
fn record_keys(status: &Status) -> Vec<String> {
    let mut keys = Vec::new();
    if status.sets_records {
        keys.push(record_key(status.game, &status.options));
    }
    if let Some(day) = status.daily {
        keys.push(daily_key(status.game, &status.options, day));
    }
    keys
}

/// The saves that a change from one state of a round to the next calls for.
pub struct Autosave<'a, G: Game> {
    saves: Vec<(Save, &'a Round<G>)>,
}

impl<'a, G: Game> Autosave<'a, G> {
    /// `None` if there is nothing to save. `before` is `None` when a screen opens, and `after` when
    /// the player leaves it.
    pub fn between(before: Option<&'a Round<G>>, after: Option<&'a Round<G>>) -> Option<Self> {
        let plan = plan(before.map(Round::status).as_ref(), after.map(Round::status).as_ref());
        let mut saves = Vec::new();
        for (round, planned) in [(before, plan.before), (after, plan.after)] {
            if let Some(round) = round {
                saves.extend(planned.into_iter().map(|save| (save, round)));
            }
        }
        (!saves.is_empty()).then_some(Self { saves })
    }

    pub fn apply(self, data: &mut SaveData, today: u32) {
        for (save, round) in self.saves {
            apply(save, round, data, today);
        }
    }
}

fn apply<G: Game>(save: Save, round: &Round<G>, data: &mut SaveData, today: u32) {
    let status = round.status();
    match save {
        Save::Records => {
            let record = Record { result: status.result, day: status.daily.unwrap_or(today) };
            for key in record_keys(&status) {
                data.offer_record(&key, record);
            }
        }
        Save::Level(LevelReached { set, level, .. }) => {
            data.update_profile(|profile| profile.reach_level(set, level));
        }
        Save::Replays => {
            for key in record_keys(&status) {
                if status.result.score > 0 && status.result == data.profile().best(&key) {
                    data.save_replay(&key, status.result, &round.replay().encode());
                }
            }
        }
        Save::Unfinished => data.save_unfinished(&round.snapshot()),
        Save::Discard => data.discard_unfinished(status.game, status.pilot),
    }
}

#[cfg(test)]
mod tests {
    use super::Save::*;
    use super::*;
    use crate::games::snake::Snake;
    use crate::replay::RankedScore;
    use crate::round::{Pilot, Setup};
    use crate::route::Query;

    fn round(phase: Phase) -> Status {
        let title = Round::<Snake>::new(Setup::read(&Query::default()).0).status();
        Status { phase, number: 1, steps: 10, ..title }
    }

    fn next(phase: Phase) -> Status {
        Status { number: 2, steps: 0, ..round(phase) }
    }

    fn saves(before: &Status, after: Option<&Status>) -> (Vec<Save>, Vec<Save>) {
        let Plan { before, after } = plan(Some(before), after);
        (before, after)
    }

    #[test]
    fn an_ordinary_step_saves_nothing() {
        let later = Status { steps: 11, ..round(Phase::Playing) };
        assert_eq!(saves(&round(Phase::Playing), Some(&later)), (vec![], vec![]));
    }

    #[test]
    fn a_point_is_offered_as_a_record_at_once_unless_the_round_sets_none() {
        let result = RankedScore { score: 1, tiebreak: None };
        let scored = Status { result, ..round(Phase::Playing) };
        assert_eq!(saves(&round(Phase::Playing), Some(&scored)), (vec![], vec![Records]));
        let practice = Status { sets_records: false, ..scored };
        assert_eq!(saves(&round(Phase::Playing), Some(&practice)), (vec![], vec![]));
    }

    #[test]
    fn a_new_level_is_saved() {
        let level = LevelReached { set: 0, first: 0, level: 1 };
        let onward = Status { level: Some(level), ..round(Phase::Playing) };
        assert_eq!(saves(&round(Phase::Playing), Some(&onward)), (vec![], vec![Level(level)]));
    }

    #[test]
    fn a_pause_keeps_the_round_and_its_end_discards_it() {
        let playing = round(Phase::Playing);
        assert_eq!(saves(&playing, Some(&round(Phase::Paused))).1, [Replays, Unfinished]);
        assert_eq!(saves(&playing, Some(&round(Phase::Over))).1, [Replays, Discard]);
    }

    #[test]
    fn leaving_keeps_a_round_once_it_has_begun() {
        assert_eq!(saves(&round(Phase::Playing), None).0, [Replays, Unfinished]);
        assert_eq!(saves(&next(Phase::Playing), None).0, [Replays]);
        assert_eq!(saves(&round(Phase::Over), None).0, []);
    }

    #[test]
    fn a_restart_or_a_quit_gives_the_round_up_but_keeps_its_replay() {
        for after in [next(Phase::Playing), next(Phase::Title)] {
            assert_eq!(saves(&round(Phase::Playing), Some(&after)).0, [Replays, Discard]);
            assert_eq!(saves(&round(Phase::Paused), Some(&after)).0, [Discard]);
        }
    }

    #[test]
    fn titles_and_replays_save_nothing() {
        let watching = Status { pilot: Pilot::Replay, ..round(Phase::Playing) };
        let paused = Status { phase: Phase::Paused, ..watching.clone() };
        assert_eq!(saves(&watching, Some(&paused)), (vec![], vec![]));
        assert_eq!(saves(&watching, None), (vec![], vec![]));
        assert_eq!(saves(&round(Phase::Title), None), (vec![], vec![]));
    }
}
