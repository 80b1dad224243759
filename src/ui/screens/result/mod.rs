//! The end of a round that was played or watched.

mod aims;
mod answers;
mod daily;
mod last_moments;
mod parcel;
mod picture;
mod rewards;
mod sharing;

use std::rc::Rc;

use yew::prelude::*;

pub use self::aims::{Aims, cause_of_loss, use_aims};
use self::answers::Answers;
use self::daily::{DailyFacts, OtherDailies, use_daily_result};
pub use self::last_moments::LastMoments;
use self::rewards::{JourneyPointer, Rewards};
use crate::cup::Table;
use crate::engine::Place;
use crate::progress::Unlocks;
use crate::round::{Daily, Round};
use crate::ui::components::GameOver;
use crate::ui::context::use_save_data;
use crate::ui::games::{BoardInfo, GameView, PerkNews, Shared};
use crate::view::Verdict;

/// A newcomer's results point to the Journey for this many rounds.
const ROUNDS_AS_A_NEWCOMER: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct RoundResultProps<G: GameView> {
    pub round: Shared<Round<G>>,
    pub info: Rc<BoardInfo>,
    pub verdict: Verdict,
    pub place: Place,
    pub best_text: Option<AttrValue>,
    pub near_goal: Option<u32>,
    pub unlocks: Unlocks,
    /// The daily challenge that the round is, even as practice.
    pub daily: Option<Daily>,
    /// The cup that the round is played in.
    pub cup: Option<Rc<Table>>,
}

#[component]
pub fn RoundResult<G: GameView>(props: &RoundResultProps<G>) -> Html {
    let RoundResultProps { round, info, verdict, unlocks, .. } = props;
    let daily_result = use_daily_result(round);
    let save_data = use_save_data();
    let progress = save_data.progress();
    let status = round.status();
    let is_newcomer =
        progress.journey_stars() == 0 && progress.totals(G::ID).rounds <= ROUNDS_AS_A_NEWCOMER;
    let points_to_journey = is_newcomer
        && info.takes_near_goal
        && status.uncounted.is_none()
        && !round.is_race()
        && props.cup.is_none();
    html! {
        <GameOver
            status={status.clone()}
            verdict={verdict.clone()}
            place={props.place}
            score_text={&info.score_text}
            best_text={props.best_text.clone()}
            moves={info.moves}
            missed_goal={info.goal.or(props.near_goal).filter(|&goal| goal > status.score)}
            winner_class={if round.is_race() { None } else { info.winner_class.clone() }}
            recap={info.recap.clone()}
        >
            <Rewards skin={unlocks.skin} place={unlocks.place} />
            <PerkNews unlocked={unlocks.perks} next={unlocks.next_perk} />
            if let Some(result) = daily_result.clone() {
                <DailyFacts {result} />
            }
            <Answers<G> round={round.clone()} info={info.clone()} place={props.place} verdict={verdict.clone()} daily_result={daily_result.clone()} daily={props.daily} cup={props.cup.clone()} />
            if daily_result.is_some() {
                <OtherDailies played={G::ID} />
            }
            if points_to_journey {
                <JourneyPointer />
            }
        </GameOver>
    }
}
