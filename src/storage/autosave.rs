//! What must be saved as a round goes on.

use super::SaveData;
use crate::engine::Playable;
use crate::progress::Earned;
use crate::round::{Help, Phase, Round, Session, Status};

/// Milliseconds of play between saves, which is the most that a killed tab loses.
const CHECKPOINT_PERIOD: u32 = 5000;

/// One thing to store about a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Save {
    /// The records, stars and levels that it has earned so far.
    Progress,
    /// One more round, its time, its loss and its try at a daily, in the totals.
    Totals,
    /// Its replay, for each record that it holds, and for its cup.
    Replays,
    /// The round itself, quickly, while it is being played.
    Checkpoint,
    /// The same, in place of a save that has moves which have since been undone.
    Undone,
    /// The round itself, once play has stopped.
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

/// Decides what a change from one round to the next must save. `None` is no round, and `has_left`
/// tells that the player has left the game's screen.
fn plan(before: Option<&Status>, after: Option<&Status>, has_left: bool) -> Plan {
    let mut plan = Plan::default();
    let before = before.filter(|round| !round.pilot.is_watched());
    let is_same_round = before.zip(after).is_some_and(|(old, new)| old.id == new.id);

    if let Some(ended) = before
        && !is_same_round
    {
        if ended.phase.is_live() {
            plan.before.push(Save::Replays);
        }
        // Only a restart or a quit ends a round and stays on its screen.
        let was_given_up = !has_left;
        if was_given_up && ended.phase != Phase::Over {
            plan.before.push(Save::Discard);
            if ended.steps > 0 {
                plan.before.push(Save::Totals);
            }
        } else if ended.phase != Phase::Over && ended.steps > 0 {
            // A paused round is saved again, since another tab may have finished its copy.
            plan.before.push(Save::Unfinished);
        }
    }

    let Some(round) = after.filter(|round| !round.pilot.is_watched()) else { return plan };
    let earlier = if is_same_round { before } else { None };
    let has_new_phase = earlier.is_none_or(|earlier| earlier.phase != round.phase);
    let has_undone = earlier.is_some_and(|earlier| earlier.undos != round.undos);
    if has_undone {
        plan.after.push(Save::Undone);
    }
    // The round is stored before its record, so that no record is ever without its inputs.
    match round.phase {
        Phase::Over if has_new_phase => plan.after.push(Save::Replays),
        // Even before its first step, since the way back from Settings leads to the saved round.
        Phase::Paused if has_new_phase => {
            plan.after.extend([Save::Replays, Save::Unfinished]);
        }
        Phase::Countdown | Phase::Playing
            if !has_undone && earlier.is_some_and(|earlier| needs_checkpoint(earlier, round)) =>
        {
            plan.after.push(Save::Checkpoint);
        }
        _ => {}
    }
    if earlier.is_none_or(|earlier| has_achieved_more(earlier, round)) {
        plan.after.push(Save::Progress);
    }
    if round.phase == Phase::Over && has_new_phase {
        plan.after.extend([Save::Discard, Save::Totals]);
    }
    plan
}

fn has_achieved_more(earlier: &Status, now: &Status) -> bool {
    (earlier.standing, earlier.outcome, &earlier.levels, &earlier.feats)
        != (now.standing, now.outcome, &now.levels, &now.feats)
}

fn needs_checkpoint(earlier: &Status, now: &Status) -> bool {
    // Without a clock, each move may have taken the player any time.
    let is_untimed_move =
        (earlier.tick.is_none() || now.tick.is_none()) && earlier.steps != now.steps;
    is_untimed_move
        || earlier.uncounted != now.uncounted
        || earlier.standing != now.standing
        || earlier.elapsed / CHECKPOINT_PERIOD != now.elapsed / CHECKPOINT_PERIOD
}

/// The saves that a change from one state of a round to the next calls for.
pub struct Autosave<'a, G: Playable> {
    saves: Vec<(Save, &'a Round<G>)>,
    before: Option<&'a Round<G>>,
}

impl<'a, G: Playable> Autosave<'a, G> {
    /// `None` if there is nothing to save. `before` is `None` when a screen opens, and `after` when
    /// the player leaves it.
    pub fn between(before: Option<&'a Session<G>>, after: Option<&'a Session<G>>) -> Option<Self> {
        let has_left = after.is_none();
        let [before, after] = [before, after].map(|session| Some(&**session?.round()?));
        let plan =
            plan(before.map(Round::status).as_ref(), after.map(Round::status).as_ref(), has_left);
        let mut saves = Vec::new();
        for (round, planned) in [(before, plan.before), (after, plan.after)] {
            if let Some(round) = round {
                saves.extend(planned.into_iter().map(|save| (save, round)));
            }
        }
        (!saves.is_empty()).then_some(Self { saves, before })
    }

    /// Returns what the round has earned, if that has changed.
    pub fn apply(self, data: &mut SaveData) -> Option<Earned> {
        let mut earned = None;
        for (save, round) in self.saves {
            match save {
                Save::Progress => {
                    earned = Some(data.update_profile(|profile| profile.apply(&round.result())))
                }
                Save::Totals => data.update_progress(|progress| {
                    if !round.help().is_some_and(Help::follows_a_loss) {
                        progress.count_round(G::ID, round.id(), round.status().elapsed);
                    }
                    progress.count_loss(&round.result());
                    progress.count_try(&round.summary());
                }),
                Save::Replays => {
                    let (summary, replay) = (round.summary(), round.replay());
                    data.save_replay(&summary, &replay);
                    if round.phase() == Phase::Over || summary.result.score > 0 {
                        data.enter_in_cup(&summary, &replay);
                    }
                }
                Save::Checkpoint => data.checkpoint(&round.snapshot()),
                Save::Undone => data.replace_unfinished(
                    &self.before.unwrap_or(round).snapshot(),
                    &round.snapshot(),
                ),
                Save::Unfinished => data.save_unfinished(&round.snapshot()),
                Save::Discard => data.discard_unfinished(&round.snapshot()),
            }
        }
        earned
    }
}

#[cfg(test)]
mod tests {
    use super::Save::*;
    use super::*;
    use crate::engine::{LevelProgress, LevelReached, Standing};
    use crate::games::snake::SnakeGame;
    use crate::round::{Pilot, RoundStart, Setup};
    use crate::route::Query;

    fn round(phase: Phase) -> Status {
        let session = Session::<SnakeGame>::play(
            Setup::read(&Query::default()).0,
            RoundStart::default(),
            0.0,
        );
        Status { phase, id: 1, steps: 10, tick: Some(250), ..session.round().unwrap().status() }
    }

    fn next(phase: Phase) -> Status {
        Status { id: 2, steps: 0, ..round(phase) }
    }

    fn saves(before: &Status, after: Option<&Status>) -> (Vec<Save>, Vec<Save>) {
        let Plan { before, after } = plan(Some(before), after, after.is_none());
        (before, after)
    }

    #[test]
    fn an_ordinary_step_saves_nothing() {
        let later = Status { steps: 11, ..round(Phase::Playing) };
        assert_eq!(saves(&round(Phase::Playing), Some(&later)), (vec![], vec![]));
    }

    #[test]
    fn a_point_is_offered_as_a_record_at_once() {
        let standing = Standing { score: 1, ..round(Phase::Playing).standing };
        let scored = Status { standing, ..round(Phase::Playing) };
        assert_eq!(
            saves(&round(Phase::Playing), Some(&scored)),
            (vec![], vec![Checkpoint, Progress])
        );
    }

    #[test]
    fn play_is_saved_every_five_seconds_or_on_every_untimed_move() {
        let later = Status { steps: 20, elapsed: 5000, ..round(Phase::Playing) };
        let untimed = Status { steps: 11, tick: None, ..round(Phase::Playing) };
        for after in [later, untimed] {
            assert_eq!(saves(&round(Phase::Playing), Some(&after)).1, [Checkpoint]);
        }
    }

    #[test]
    fn an_undo_is_saved_once() {
        let undone = Status { steps: 9, undos: 1, tick: None, ..round(Phase::Playing) };
        assert_eq!(saves(&round(Phase::Playing), Some(&undone)).1, [Undone]);
    }

    #[test]
    fn a_new_level_is_saved() {
        let reached = LevelReached { set: 0, first: 0, level: 1 };
        let levels = Some(LevelProgress { reached, stars: None, set_name: None });
        let onward = Status { levels, ..round(Phase::Playing) };
        assert_eq!(saves(&round(Phase::Playing), Some(&onward)), (vec![], vec![Progress]));
    }

    #[test]
    fn a_pause_keeps_the_round_and_its_end_discards_it() {
        let playing = round(Phase::Playing);
        assert_eq!(saves(&playing, Some(&round(Phase::Paused))).1, [Replays, Unfinished]);
        assert_eq!(saves(&playing, Some(&round(Phase::Over))).1, [Replays, Discard, Totals]);
    }

    #[test]
    fn leaving_keeps_a_round_once_it_has_begun() {
        assert_eq!(saves(&round(Phase::Playing), None).0, [Replays, Unfinished]);
        assert_eq!(saves(&round(Phase::Paused), None).0, [Unfinished]);
        assert_eq!(saves(&next(Phase::Playing), None).0, [Replays]);
        assert_eq!(saves(&round(Phase::Over), None).0, []);
    }

    #[test]
    fn a_restart_or_a_quit_gives_the_round_up_but_keeps_its_replay() {
        for after in [Some(&next(Phase::Playing)), None] {
            assert_eq!(
                plan(Some(&round(Phase::Playing)), after, false).before,
                [Replays, Discard, Totals]
            );
            assert_eq!(plan(Some(&round(Phase::Paused)), after, false).before, [Discard, Totals]);
        }
    }

    #[test]
    fn titles_and_watching_save_nothing() {
        for pilot in [Pilot::Replay, Pilot::Bot] {
            let watching = Status { pilot, ..round(Phase::Playing) };
            let paused = Status { phase: Phase::Paused, ..watching.clone() };
            assert_eq!(saves(&watching, Some(&paused)), (vec![], vec![]));
            assert_eq!(saves(&watching, None), (vec![], vec![]));
        }
        assert_eq!(plan(None, None, true), Plan::default());
    }
}
