//! The editor's main view: the grid, with everything that is used while drawing.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::EditorGrid;
use super::palette::Palette;
use super::status::StatusLine;
use super::tools::{LevelLink, SheetTabs, Tools};
use super::use_editor_input::{FocusTargets, use_editor_input};
use crate::editor::{Edit, Editor};
use crate::route::{EditorGame, Named, Page, Query, Route};
use crate::ui::components::{BackButton, Button, NameInput};
use crate::ui::context::{use_display_prefs, use_navigator};
use crate::ui::hooks::use_primary_focus;

#[derive(PartialEq, Properties)]
pub struct WorkspaceProps {
    pub editor: Rc<Editor>,
    pub on_edit: Callback<Edit>,
    pub on_options: Callback<MouseEvent>,
    /// Takes the link's options that play the sheet on show.
    pub on_test: Callback<Query>,
}

#[component]
pub fn Workspace(WorkspaceProps { editor, on_edit, on_options, on_test }: &WorkspaceProps) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let navigator = use_navigator();
    let (draft, sheet) = (editor.draft(), editor.sheet());
    let game = draft.game;
    let on_show = (draft.clone(), editor.sheet_number());
    let problems = use_memo(on_show.clone(), |(draft, sheet)| draft.problems(*sheet));
    let test_link = use_memo(on_show, |(draft, sheet)| draft.link_to_sheet(*sheet));
    let can_test = test_link.is_some();
    let on_test = on_test.clone();
    let on_test = Callback::from(move |()| {
        if let Some(link) = &*test_link {
            on_test.emit(link.clone());
        }
    });

    // As the board is in play.
    let turned = prefs.is_portrait && sheet.width > sheet.height();
    let targets = FocusTargets { grid: use_node_ref(), chosen_brush: use_node_ref() };
    use_editor_input(targets.clone(), turned, on_edit.clone(), on_test.clone());
    use_primary_focus(());

    let on_drafts = navigator.link_to(Route::Page(Page::Drafts));
    let on_back = move |_| navigator.back(&Route::Game(game.into(), Query::default()));
    html! {
        <main class="editor" data-editor={game.name()}>
            <header data-row="">
                <BackButton {on_back} />
                <h1>{ text.editor }</h1>
                <NameInput label={text.name} value={draft.name.clone()} on_change={on_edit.reform(Edit::Rename)} />
                <Button label={text.drafts} onclick={on_drafts} />
                <Button class="test" label={text.test} shortcut="T" disabled={!can_test} onclick={on_test.reform(|_| ())} />
            </header>
            <EditorGrid node_ref={targets.grid} {game} {sheet} cursor={editor.cursor} mirrors={editor.mirrors} problems={&problems} {turned} {on_edit} />
            <StatusLine {editor} {problems} />
            <div class="kit">
                if game == EditorGame::Breakout {
                    <SheetTabs count={draft.sheets.len()} chosen={editor.sheet_number()} {on_edit} />
                }
                <Palette chosen_ref={targets.chosen_brush} {game} chosen={editor.brush} {on_edit} />
                <Tools {editor} {on_edit}>
                    <Button label={text.options} onclick={on_options} />
                </Tools>
            </div>
            <LevelLink {draft} />
        </main>
    }
}
