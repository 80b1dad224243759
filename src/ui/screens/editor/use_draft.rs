//! The editor as reducer state, kept in step with the stored draft.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Edit, Editor, Sheet};
use crate::route::Route;
use crate::ui::context::{
    DraftAddress, Notice, use_navigator, use_notifier, use_save_data, use_text,
};
use crate::ui::games::SheetView;
use crate::ui::hooks::use_save_draft;

#[derive(PartialEq)]
struct EditorState<S: Sheet>(Rc<Editor<S>>);

impl<S: Sheet> Reducible for EditorState<S> {
    type Action = Edit<S>;

    fn reduce(self: Rc<Self>, edit: Edit<S>) -> Rc<Self> {
        let mut editor = Editor::clone(&self.0);
        editor.apply(edit);
        Rc::new(Self(Rc::new(editor)))
    }
}

/// Stores each change, and takes over those of another tab. A new draft is stored, and named in the
/// address, from its first change on.
#[hook]
pub fn use_draft<S: SheetView>(address: DraftAddress) -> (Rc<Editor<S>>, Callback<Edit<S>>) {
    let DraftAddress { id, is_new, .. } = address;
    let text = use_text();
    let notifier = use_notifier();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let save_draft = use_save_draft();

    let stored = save_data.index().draft(id).cloned();
    let read_stored = move || save_data.read(|data| data.index().draft(id).and_then(S::from_any));
    let state = use_reducer_eq(|| {
        let draft = read_stored().unwrap_or_default();
        EditorState(Rc::new(Editor::new(draft)))
    });
    let editor = state.0.clone();
    let on_edit = use_callback(state.dispatcher(), |edit, dispatcher| dispatcher.dispatch(edit));

    let was_stored = use_mut_ref(|| false);
    use_effect_with(stored.is_some(), move |&is_stored| {
        if was_stored.replace(is_stored) {
            notifier.show(Notice::Problem(text.draft_removed.into()));
        } else if !is_stored && !is_new {
            notifier.show(Notice::Problem(text.draft_missing.into()));
        }
    });

    let last_shared = use_mut_ref(|| editor.draft().clone());
    let replace = on_edit.reform(Edit::Replace);
    use_effect_with((editor.draft().clone(), stored), move |(draft, stored)| {
        if last_shared.replace(draft.clone()) != *draft {
            if stored.is_none() {
                navigator.set_address(&Route::Edit(S::GAME, Some(id)));
            }
            save_draft.emit((id, S::to_any(draft.clone())));
        } else if let Some(newer) = read_stored().filter(|newer| newer != draft) {
            last_shared.replace(newer.clone());
            replace.emit(newer);
        }
    });
    (editor, on_edit)
}
