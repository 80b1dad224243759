//! Going back into an unfinished round.

use std::rc::Rc;

use yew::prelude::*;

use crate::storage::UnfinishedRound;
use crate::ui::context::{use_navigator, use_save_data};

/// Opens a listed round, paused. One that turns out to be damaged is set aside, with a notice.
#[hook]
pub fn use_continue() -> Callback<Rc<UnfinishedRound>> {
    let navigator = use_navigator();
    let save_data = use_save_data();
    Callback::from(move |listed: Rc<UnfinishedRound>| {
        if let Some(round) = save_data.update(|data| data.open_unfinished(&listed)) {
            navigator.resume(round);
        }
    })
}
