//! Saves a round as it goes. `storage/autosave.rs` decides what to save.

use std::rc::Rc;

use yew::prelude::*;
use yew_hooks::use_latest;

use super::{RoundHandle, use_listener};
use crate::engine::Playable;
use crate::platform::visibility;
use crate::progress::Earned;
use crate::round::{Round, Status};
use crate::storage::Autosave;
use crate::ui::context::{SaveDataHandle, use_save_data};

/// Returns what the round on show has earned, from the render after its first save on.
#[hook]
pub fn use_autosave<G: Playable>(round: &RoundHandle<G>) -> Option<Earned> {
    let earned = use_state_eq(|| None);
    let set_earned = earned.setter();
    let on_show = round.current().status();
    let save_data = use_save_data();
    let last_seen = use_mut_ref(|| None::<Rc<Round<G>>>);
    let round = use_latest(round.clone());

    let save = Callback::from(move |is_leaving: bool| {
        let after = round.current().current();
        let before = last_seen.replace(Some(after.clone()));
        if let Some(earned) = save_change(&save_data, before.as_deref(), Some(&after)) {
            let Status { number, outcome, .. } = after.status();
            set_earned.set(Some(((number, outcome), earned)));
        }
        if is_leaving {
            save_change(&save_data, Some(&after), None);
        }
    });

    let after_render = save.clone();
    use_effect(move || after_render.emit(false));

    // A page that is closing may not live to render its pause.
    let on_leave = save.clone();
    use_listener(visibility::on_leave, move |()| on_leave.emit(true));

    use_effect_with((), move |()| move || save.emit(true));

    let (earned_by, earned) = (*earned).clone()?;
    (earned_by == (on_show.number, on_show.outcome)).then_some(earned)
}

fn save_change<G: Playable>(
    save_data: &SaveDataHandle,
    before: Option<&Round<G>>,
    after: Option<&Round<G>>,
) -> Option<Earned> {
    let autosave = Autosave::between(before, after)?;
    save_data.update(|data| autosave.apply(data))
}
