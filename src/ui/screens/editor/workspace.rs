//! The editor's main view: the grid, with everything that is used while drawing.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::EditorGrid;
use super::palette::Palette;
use super::status::StatusLine;
use super::tools::{LevelLink, SheetTabs, Tools};
use super::use_editor_input::{FocusTargets, use_editor_input};
use crate::editor::{Edit, Editor};
use crate::route::{Named, Page, Query, Route};
use crate::ui::components::{BackButton, Button, NameInput};
use crate::ui::context::{use_display_prefs, use_navigator};
use crate::ui::games::SheetView;
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct WorkspaceProps<S: SheetView> {
    pub editor: Rc<Editor<S>>,
    pub on_edit: Callback<Edit<S>>,
    pub on_options: Callback<MouseEvent>,
    /// Takes the link's options that play the sheet on show.
    pub on_test: Callback<Query>,
}

#[component]
pub fn Workspace<S: SheetView>(
    WorkspaceProps { editor, on_edit, on_options, on_test }: &WorkspaceProps<S>,
) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let navigator = use_navigator();
    let (draft, sheet) = (editor.draft(), editor.sheet());
    let problems = use_memo(sheet.clone(), |sheet| sheet.problems());
    let test_link = use_memo((draft.clone(), editor.sheet_number()), |(draft, sheet)| {
        draft.link_to_sheet(*sheet)
    });
    let can_test = test_link.is_some();
    let on_test = on_test.clone();
    let on_test = Callback::from(move |()| {
        if let Some(link) = &*test_link {
            on_test.emit(link.clone());
        }
    });

    // As the board is in play.
    let turned = prefs.is_portrait && sheet.grid().width > sheet.grid().height();
    let targets = FocusTargets { grid: use_node_ref(), chosen_brush: use_node_ref() };
    use_editor_input(targets.clone(), turned, on_edit.clone(), on_test.clone());
    use_primary_focus(());

    let on_drafts = navigator.link_to(Route::Page(Page::Drafts));
    let on_back = move |_| navigator.back(&Route::Game(S::GAME.into(), Query::default()));
    html! {
        <main class="editor" data-editor={S::GAME.name()}>
            <header data-row="">
                <BackButton {on_back} />
                <h1>{ text.editor }</h1>
                <NameInput label={text.name} value={draft.name.clone()} on_change={on_edit.reform(Edit::Rename)} />
                <Button label={text.drafts} onclick={on_drafts} />
                <Button class="test" label={text.test} shortcut="T" disabled={!can_test} onclick={on_test.reform(|_| ())} />
            </header>
            <EditorGrid<S> node_ref={targets.grid} {sheet} cursor={editor.cursor} mirrors={editor.mirrors} problems={&problems} {turned} {on_edit} />
            <StatusLine<S> {editor} {problems} />
            <div class="kit">
                if S::MOST_IN_A_DRAFT > 1 {
                    <SheetTabs<S> {editor} {on_edit} />
                }
                <Palette<S> chosen={editor.brush} chosen_ref={targets.chosen_brush} {on_edit} />
                <Tools<S> {editor} {on_edit}>
                    <Button label={text.options} onclick={on_options} />
                </Tools<S>>
            </div>
            <LevelLink<S> {draft} />
        </main>
    }
}
