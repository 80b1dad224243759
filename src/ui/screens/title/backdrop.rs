//! The game that plays itself behind a title.

use by_address::ByAddress;
use yew::prelude::*;

use crate::engine::Place;
use crate::platform::clock;
use crate::round::{Action, Phase, Session, Setup};
use crate::ui::components::Sky;
use crate::ui::context::{round_start, use_save_data};
use crate::ui::games::GameView;
use crate::ui::hooks::{Time, use_rest, use_session};

#[derive(PartialEq, Properties)]
pub struct BackdropProps {
    pub place: Place,
}

/// It also rests in the theme that hides it.
#[component]
pub fn Backdrop<G: GameView>(&BackdropProps { place }: &BackdropProps) -> Html {
    let is_at_rest = use_rest();
    let is_high_contrast = use_save_data().settings().high_contrast;
    let init = || {
        let setup = Setup::<G> { autopilot: true, ..Setup::new(G::scenery_config()) };
        Session::play(setup, round_start(), clock::now())
    };
    let rests = is_at_rest || is_high_contrast;
    let session = use_session(init, if rests { Time::StandsStill } else { Time::Passes });
    let (round, step_fraction) = (session.current().round().cloned(), session.step_fraction());

    use_effect_with(round.as_ref().map(|round| round.phase()), move |&phase| {
        if phase == Some(Phase::Over) {
            session.dispatch.emit(Action::Restart(round_start()));
        }
    });
    html! {
        <div class={classes!("backdrop", rests.then_some("rests"))} aria-hidden="true">
            <Sky {place} />
            if let Some(round) = round {
                <G::Scenery round={ByAddress(round)} {step_fraction} {place} />
            }
        </div>
    }
}
