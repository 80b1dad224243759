//! What a round is played towards, and the verdict that weighs it against that.

use std::rc::Rc;

use yew::prelude::*;

use crate::cup::Table;
use crate::engine::{LossCause, Options, Place, Standing, Uncounted};
use crate::games::snake::Pace;
use crate::progress::{Earned, Rating, RecordKey};
use crate::replay::{Challenge, Player};
use crate::round::{Daily, Race, Round};
use crate::text::{Text, fill};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::{BoardInfo, GameView};
use crate::view::labels::cause_text;
use crate::view::near_goal::near_goal;
use crate::view::{Verdict, no_record};

pub struct Aims {
    /// The record that the round is up against.
    pub best: Option<Standing>,
    /// A newcomer's next score to reach.
    pub near_goal: Option<u32>,
    /// The daily challenge that the round is.
    pub daily: Option<Daily>,
    /// Why a round that looks like any other will bring no medal or no record.
    pub caveat: Option<String>,
    is_test: bool,
    player: Player,
    usual_pace: Pace,
    /// The cup that the round is played in, and which of its boards it is.
    pub cup: Option<(Rc<Table>, usize)>,
}

/// A test in the editor has no record and no rating.
#[hook]
pub fn use_aims<G: GameView>(round: &Round<G>, info: &BoardInfo, is_test: bool) -> Aims {
    let text = use_text();
    let save_data = use_save_data();
    let player = save_data.profile().player();
    let in_cup = use_memo((round.id(), save_data.clone()), |(_, save_data)| {
        let cup =
            save_data.index().cup_of(&round.summary()).map(|(table, board)| (table.clone(), board));
        (cup, save_data.profile().usual_pace())
    });
    let (cup, usual_pace) = (*in_cup).clone();
    let best = *use_memo((round.id(), save_data), |(_, save_data)| {
        if is_test { None } else { save_data.progress().best(&RecordKey::of(&round.summary())) }
    });
    let best_at_start = *use_memo(round.id(), |_| best.map_or(0, |best| best.score));
    let daily = *use_memo((round.id(), round.day()), |&(_, day)| round.setup().daily(day));
    let has_near_goal = info.takes_near_goal
        && !round.is_race()
        && !round.pilot().is_watched()
        && round.setup().config.mode_info().uncounted.is_none();
    Aims {
        best,
        near_goal: if has_near_goal { near_goal(round.score(), best_at_start) } else { None },
        daily,
        caveat: caveat(round, daily, text),
        is_test,
        player,
        usual_pace,
        cup,
    }
}

impl Aims {
    /// `earned` is `None` until the round has been saved.
    pub fn verdict<G: GameView>(
        &self,
        round: &Round<G>,
        info: &BoardInfo,
        place: Place,
        earned: Option<&Earned>,
        text: &Text,
    ) -> Verdict {
        let status = round.status();
        let rating = if self.is_test { None } else { Rating::of(&round.result()) };
        let mut verdict = Verdict::of(&status, info.heading, rating, self.best, earned, text);
        if info.winner_class.is_some() && !round.is_race() {
            verdict.heading = info.heading;
        }
        if let Some(reply) = reply_to(round, self.player.clone()) {
            verdict.name_players(&reply, status.standing, text);
        } else if let Some((table, board)) = &self.cup
            && !status.pilot.is_watched()
        {
            verdict.follow_cup(table, *board, &status, self.usual_pace, text);
        }
        if let Some(cause) = cause_of_loss(round) {
            verdict.name_cause(cause_text(cause, place, status.pilot, text), &status);
        }
        // For any other round, `Verdict::of` has given the reason.
        if status.uncounted.is_none() {
            verdict.remarks.extend(self.caveat.clone());
            verdict.remarks.extend(self.near_goal.map(|goal| match status.score {
                0 => format!("{} {goal}", text.next_goal),
                score => fill(text.short_of_goal, &[("count", &(goal - score)), ("goal", &goal)]),
            }));
        }
        verdict.remarks.extend(info.is_slow.then(|| text.slow_ball.into()));
        verdict.remarks.extend(info.remark.clone());
        verdict
    }
}

/// What goes back to the sender, if the round has raced someone else's challenge.
pub fn reply_to<G: GameView>(round: &Round<G>, player: Player) -> Option<Challenge> {
    let Race { own, to_beat, .. } = round.status().race?;
    Some(round.challenge_to(&player)?.reply(player, own.pack(), to_beat.pack()))
}

/// With two players, the heading names the winner and nobody has lost alone.
pub fn cause_of_loss<G: GameView>(round: &Round<G>) -> Option<LossCause> {
    if round.setup().config.mode_info().has_several_players() {
        None
    } else {
        round.game().loss().map(|loss| loss.cause)
    }
}

fn caveat<G: GameView>(round: &Round<G>, daily: Option<Daily>, text: &Text) -> Option<String> {
    let is_other_days = daily.is_some_and(|daily| daily.day != round.day());
    match round.setup().config.mode_info().uncounted.or(round.uncounted()) {
        // A puzzle's Hint button has said what it costs.
        Some(Uncounted::Assisted) if round.setup().config.mode_info().is_puzzle => None,
        Some(reason @ (Uncounted::PartOfASet | Uncounted::TakenOver | Uncounted::Assisted)) => {
            Some(no_record(reason, text))
        }
        _ => is_other_days.then(|| text.daily_practice.into()),
    }
}
