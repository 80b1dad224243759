//! The last seconds of a lost round, played slowly over its board, again and again.

use by_address::ByAddress;
use yew::prelude::*;
use yew_hooks::use_timeout;

use crate::engine::Place;
use crate::platform::clock;
use crate::round::{Action, Phase, Round, Session};
use crate::ui::games::{GameView, Shared};
use crate::ui::hooks::{Time, use_rest, use_session};

/// Milliseconds for which the crash stays on show before each showing.
const TIME_ON_THE_CRASH: u32 = 1400;

#[derive(PartialEq, Properties)]
pub struct LastMomentsProps<G: GameView> {
    pub round: Shared<Round<G>>,
    pub place: Place,
}

/// The board itself stays as the round left it, and shows whenever this rests.
#[component]
pub fn LastMoments<G: GameView>(LastMomentsProps { round, place }: &LastMomentsProps<G>) -> Html {
    let rests = use_rest();
    let has_begun = use_state(|| false);
    let set_begun = has_begun.setter();
    use_timeout(move || set_begun.set(true), TIME_ON_THE_CRASH);
    html! {
        if *has_begun && !rests {
            <Loop<G> round={round.clone()} place={*place} />
        }
    }
}

#[component]
fn Loop<G: GameView>(LastMomentsProps { round, place }: &LastMomentsProps<G>) -> Html {
    let init = || Session::last_moments_of(round, clock::now()).expect("the round was lost");
    let session = use_session(init, Time::Passes);
    let (shown, step_fraction) = (session.current().round().cloned(), session.step_fraction());
    let has_ended = shown.as_ref().is_some_and(|round| round.phase() == Phase::Over);
    let dispatch = session.dispatch.clone();
    // A delay of 0 switches the timeout off.
    use_timeout(
        move || dispatch.emit(Action::SeekTo(0)),
        if has_ended { TIME_ON_THE_CRASH } else { 0 },
    );
    html! {
        <div class="last-moments" aria-hidden="true">
            if let Some(round) = shown {
                <G::Scenery round={ByAddress(round)} {step_fraction} place={*place} />
            }
        </div>
    }
}
