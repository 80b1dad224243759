//! The game that plays itself behind a title.

use yew::prelude::*;

use crate::platform::{clock, device};
use crate::round::{Action, Phase, Round, Setup};
use crate::ui::context::{round_start, use_save_data};
use crate::ui::games::GameView;
use crate::ui::hooks::{use_frames, use_is_hidden, use_round, use_ticker};

/// It rests in a hidden tab, for a player who wants less motion, and in the theme that hides it.
#[component]
pub fn Backdrop<G: GameView>() -> Html {
    let handle = use_round(|| {
        let title = Round::<G>::new(Setup::new(G::scenery_config()));
        title.reduce(Action::Watch(round_start()), clock::now()).unwrap_or(title)
    });
    let round = handle.current();
    let status = round.status();

    let is_hidden = use_is_hidden();
    let wants_less_motion = *use_memo((), |()| device::prefers_reduced_motion());
    let is_high_contrast = use_save_data().settings().high_contrast;
    let rests = is_hidden || wants_less_motion || is_high_contrast;
    use_ticker(status.tick.filter(|_| !rests), status.number, handle.tick.clone());
    use_frames(round.moves_every_frame() && !rests, handle.frame.clone());
    let progress = handle.progress().filter(|_| !rests);
    use_effect_with(status.phase == Phase::Over, move |&is_over| {
        if is_over {
            handle.dispatch.emit(Action::Restart(round_start()));
        }
    });
    html! {
        <div class="backdrop" aria-hidden="true">
            { round.game().scenery(progress) }
        </div>
    }
}
