//! Saves a round as it goes. `storage/autosave.rs` decides what to save.

use std::rc::Rc;

use yew::prelude::*;
use yew_hooks::use_latest;

use super::{SessionHandle, use_listener};
use crate::engine::{Outcome, Playable};
use crate::platform::visibility;
use crate::progress::Earned;
use crate::round::Session;
use crate::storage::Autosave;
use crate::ui::context::{SaveDataHandle, use_save_data};

#[derive(PartialEq)]
enum Occasion {
    Render,
    Leaving,
}

/// Returns what the round on show has earned, from the render after its first save on.
#[hook]
pub fn use_autosave<G: Playable>(session: &SessionHandle<G>) -> Option<Earned> {
    let save_data = use_save_data();
    let earned = use_state_eq(|| None);
    let set_earned = earned.setter();
    let last_seen = use_mut_ref(|| None::<Rc<Session<G>>>);
    let latest = use_latest(session.clone());

    let save = Callback::from(move |occasion: Occasion| {
        let after = latest.current().current();
        let before = last_seen.replace(Some(after.clone()));
        if let Some(earned) = save_change(&save_data, before.as_deref(), Some(&after)) {
            set_earned.set(Some((moment(&after), earned)));
        }
        if occasion == Occasion::Leaving {
            save_change(&save_data, Some(&after), None);
        }
    });

    let after_render = save.clone();
    use_effect(move || after_render.emit(Occasion::Render));

    // A page that is closing may not live to render its pause.
    let on_leave = save.clone();
    use_listener(visibility::on_leave, move |()| on_leave.emit(Occasion::Leaving));

    use_effect_with((), move |()| move || save.emit(Occasion::Leaving));

    let (earned_at, earned) = (*earned).clone()?;
    (earned_at == moment(&session.current())).then_some(earned)
}

/// Tells a round from the next, and its end from the play before it.
fn moment<G: Playable>(session: &Session<G>) -> Option<(u32, Option<Outcome>)> {
    session.round().map(|round| (round.id(), round.game().outcome()))
}

fn save_change<G: Playable>(
    save_data: &SaveDataHandle,
    before: Option<&Session<G>>,
    after: Option<&Session<G>>,
) -> Option<Earned> {
    let autosave = Autosave::between(before, after)?;
    save_data.update(|data| autosave.apply(data))
}
