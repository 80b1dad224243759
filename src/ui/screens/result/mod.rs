//! The end of a round that was played or watched.

mod aims;
mod last_moments;
mod rewards;

use std::rc::Rc;

use yew::prelude::*;

pub use self::aims::{Aims, cause_of_loss, use_aims};
pub use self::last_moments::LastMoments;
use self::rewards::{JourneyPointer, Rewards};
use crate::engine::{Options, Place};
use crate::progress::Unlocks;
use crate::round::Round;
use crate::text::{Text, fill};
use crate::ui::components::{Answers, GameOver};
use crate::ui::context::{use_save_data, use_text};
use crate::ui::games::{BoardInfo, GameView, Shared};
use crate::view::labels::game_name;
use crate::view::{Verdict, caption};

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
}

#[component]
pub fn RoundResult<G: GameView>(props: &RoundResultProps<G>) -> Html {
    let RoundResultProps { round, info, verdict, unlocks, .. } = props;
    let text = use_text();
    let save_data = use_save_data();
    let progress = save_data.progress();
    let status = round.status();
    let is_newcomer =
        progress.journey_stars() == 0 && progress.totals(G::ID).rounds <= ROUNDS_AS_A_NEWCOMER;
    let points_to_journey =
        is_newcomer && info.takes_near_goal && status.uncounted.is_none() && !round.is_race();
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
        >
            <Rewards skin={unlocks.skin} place={unlocks.place} />
            <Answers
                status={status.clone()}
                next_step={verdict.next_step.clone()}
                offers_rewind={round.can_have_help()}
                offers_hint={round.can_have_help() && progress.has_hint_for(&round.result())}
                can_be_raced={!round.setup().config.mode_info().has_two_players()}
                caption={caption_of(round, info, text)}
                replay={round.replay()}
            />
            if points_to_journey {
                <JourneyPointer />
            }
        </GameOver>
    }
}

/// The line that goes with its link. A round of two players is told, and is no challenge.
fn caption_of<G: GameView>(round: &Round<G>, info: &BoardInfo, text: &Text) -> String {
    if round.setup().config.mode_info().has_two_players() {
        let game = game_name(G::ID, text);
        fill(
            text.two_player_result,
            &[("result", &info.heading), ("score", &info.score_text), ("game", &game)],
        )
    } else {
        caption(&round.summary(), round.game().standing(), text)
    }
}
