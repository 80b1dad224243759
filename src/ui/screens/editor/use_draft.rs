//! The editor as reducer state, kept in step with the stored draft.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Draft, Edit, Editor};
use crate::route::Route;
use crate::ui::context::{
    DraftAddress, Notice, use_navigator, use_notifier, use_save_data, use_text,
};
use crate::ui::hooks::use_save_draft;

#[derive(PartialEq)]
struct EditorState(Rc<Editor>);

impl Reducible for EditorState {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut editor = Editor::clone(&self.0);
        editor.apply(edit);
        Rc::new(Self(Rc::new(editor)))
    }
}

/// Stores each change, and takes over those of another tab. A new draft is stored, and named in the
/// address, from its first change on.
#[hook]
pub fn use_draft(address: DraftAddress) -> (Rc<Editor>, Callback<Edit>) {
    let DraftAddress { game, id, is_new } = address;
    let text = use_text();
    let notifier = use_notifier();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let save_draft = use_save_draft();

    let stored = save_data.index().draft(id).cloned();
    let read_stored = move || save_data.read(|data| data.index().draft(id).cloned());
    let first = use_memo((), |()| read_stored());
    let state = use_reducer_eq(|| {
        let draft = Option::clone(&first).unwrap_or_else(|| Rc::new(Draft::new(game)));
        EditorState(Rc::new(Editor::new(draft)))
    });
    let editor = state.0.clone();
    let on_edit = use_callback(state.dispatcher(), |edit, dispatcher| dispatcher.dispatch(edit));

    use_effect_with((), move |()| {
        if first.is_none() && !is_new {
            notifier.show(Notice::Problem(text.draft_missing.into()));
        }
    });

    let last_shared = use_mut_ref(|| editor.draft().clone());
    let replace = on_edit.reform(Edit::Replace);
    use_effect_with((editor.draft().clone(), stored), move |(draft, stored)| {
        if last_shared.replace(draft.clone()) != *draft {
            if stored.is_none() {
                navigator.set_address(&Route::Edit(draft.game, Some(id)));
            }
            save_draft.emit((id, draft.clone()));
        } else if let Some(newer) = read_stored().filter(|newer| newer != draft) {
            last_shared.replace(newer.clone());
            replace.emit(newer);
        }
    });
    (editor, on_edit)
}
