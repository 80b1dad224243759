//! The game that plays itself behind a title.

use by_address::ByAddress;
use yew::prelude::*;
use yew_hooks::use_timeout;

use crate::engine::Place;
use crate::platform::clock;
use crate::round::{Action, Phase, Session, Setup};
use crate::ui::components::Sky;
use crate::ui::context::{round_start, use_save_data};
use crate::ui::games::GameView;
use crate::ui::hooks::{Time, use_rest, use_session};

/// Milliseconds. The title is drawn and takes input first, since the game behind it is as much work again.
const DELAY: u32 = 100;

#[derive(PartialEq, Properties)]
pub struct BackdropProps {
    pub place: Place,
}

/// It also stops in high contrast, which hides it.
#[component]
pub fn Backdrop<G: GameView>(&BackdropProps { place }: &BackdropProps) -> Html {
    let is_at_rest = use_rest();
    let rests = use_save_data().settings().high_contrast || is_at_rest;
    let has_begun = use_state(|| false);
    let set_begun = has_begun.setter();
    use_timeout(move || set_begun.set(true), DELAY);
    html! {
        <div class={classes!("backdrop", rests.then_some("rests"))} aria-hidden="true">
            <Sky {place} />
            if *has_begun {
                <Demo<G> {place} time={if rests { Time::StandsStill } else { Time::Passes }} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DemoProps {
    place: Place,
    time: Time,
}

#[component]
fn Demo<G: GameView>(&DemoProps { place, time }: &DemoProps) -> Html {
    let init = || {
        let setup = Setup::<G> { autopilot: true, ..Setup::new(G::scenery_config()) };
        Session::play(setup, round_start(), clock::now())
    };
    let session = use_session(init, time);
    let (round, step_fraction) = (session.current().round().cloned(), session.step_fraction());

    use_effect_with(round.as_ref().map(|round| round.phase()), move |&phase| {
        if phase == Some(Phase::Over) {
            session.dispatch.emit(Action::Restart(round_start()));
        }
    });
    html! {
        if let Some(round) = round {
            <G::Scenery round={ByAddress(round)} {step_fraction} {place} />
        }
    }
}
