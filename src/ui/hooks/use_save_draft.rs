//! Storing a draft of the editor's.

use yew::prelude::*;

use crate::editor::AnyDraft;
use crate::platform::clock;
use crate::storage::SavedDraft;
use crate::ui::context::{Notice, use_notifier, use_save_data, use_text};

/// Stores a draft under an id. The first time that fails, it tells the player.
#[hook]
pub fn use_save_draft() -> Callback<(u32, AnyDraft)> {
    let text = use_text();
    let save_data = use_save_data();
    let notifier = use_notifier();
    let has_failed = use_mut_ref(|| false);
    Callback::from(move |(id, draft)| {
        let saved = SavedDraft { draft, changed: Some(clock::minute()) };
        let fails = save_data.update(|data| data.save_draft(id, saved)).is_err();
        if !has_failed.replace(fails) && fails {
            notifier.show(Notice::Problem(text.draft_not_kept.into()));
        }
    })
}
