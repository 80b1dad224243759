//! Saves a round as it goes. `storage/autosave.rs` decides what to save.

use std::rc::Rc;

use yew::prelude::*;
use yew_hooks::use_latest;

use super::{RoundHandle, use_listener};
use crate::engine::Playable;
use crate::platform::visibility;
use crate::round::Round;
use crate::storage::Autosave;
use crate::ui::context::{SaveDataHandle, use_save_data};

#[hook]
pub fn use_autosave<G: Playable>(round: &RoundHandle<G>) {
    let save_data = use_save_data();
    let last_seen = use_mut_ref(|| None::<Rc<Round<G>>>);
    let round = use_latest(round.clone());

    let save = Callback::from(move |is_leaving: bool| {
        let after = round.current().current();
        let before = last_seen.replace(Some(after.clone()));
        save_change(&save_data, before.as_deref(), Some(&after));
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
}

fn save_change<G: Playable>(
    save_data: &SaveDataHandle,
    before: Option<&Round<G>>,
    after: Option<&Round<G>>,
) {
    if let Some(autosave) = Autosave::between(before, after) {
        save_data.update(|data| autosave.apply(data));
    }
}
