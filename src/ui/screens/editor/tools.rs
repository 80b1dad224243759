//! The rows of buttons around the editor's grid.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Draft, Edit, Editor, Sheet};
use crate::platform::location;
use crate::route::Route;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, IconKind};
use crate::ui::context::use_text;
use crate::ui::games::EditorProps;
use crate::ui::hooks::{Message, use_share};
use crate::view::labels::{game_name, given_name};

#[derive(PartialEq, Properties)]
pub struct ToolsProps<S: Sheet> {
    pub editor: Rc<Editor<S>>,
    pub on_edit: Callback<Edit<S>>,
    /// More for the same row.
    pub children: Html,
}

/// Undo and redo are dimmed and not disabled when they have run out, so that they keep the focus.
#[component]
pub fn Tools<S: Sheet>(ToolsProps { editor, on_edit, children }: &ToolsProps<S>) -> Html {
    let text = use_text();
    let send = |edit: Edit<S>| on_edit.reform(move |_| edit.clone());
    let dimmed_unless = |applies: bool| classes!((!applies).then_some("dimmed"));
    html! {
        <ButtonRow class="tools">
            <Button label={text.undo} icon={IconKind::Undo} class={dimmed_unless(editor.can_undo())} onclick={send(Edit::Undo)} />
            <Button label={text.redo} icon={IconKind::Redo} class={dimmed_unless(editor.can_redo())} onclick={send(Edit::Redo)} />
            <Button label={text.mirror} icon={IconKind::Mirror} is_on={editor.mirrors} onclick={send(Edit::ToggleMirror)} />
            <Button label={text.fill} icon={IconKind::Fill} is_on={editor.fills} onclick={send(Edit::ToggleFill)} />
            { children.clone() }
        </ButtonRow>
    }
}

/// The levels of a set by number, and the way to one more.
#[component]
pub fn SheetTabs<S: Sheet>(EditorProps { editor, on_edit }: &EditorProps<S>) -> Html {
    let text = use_text();
    let (count, chosen) = (editor.draft().sheets.len(), editor.sheet_number());
    html! {
        <div class="sheet-tabs scrolls" role="group" aria-label={text.levels} data-row="">
            <span aria-hidden="true">{ text.levels }</span>
            for sheet in 0..count {
                <button
                    key={sheet}
                    type="button"
                    aria-current={(sheet == chosen).then_some("true")}
                    onclick={on_edit.reform(move |_| Edit::ShowSheet(sheet))}
                >
                    { sheet + 1 }
                </button>
            }
            if count < S::MOST_IN_A_DRAFT {
                <Button label={text.add_level} acts_once=true icon={IconKind::Plus} onclick={on_edit.reform(|_| Edit::AddSheet)} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LevelLinkProps<S: Sheet> {
    pub draft: Rc<Draft<S>>,
}

/// The link that holds the draft, to copy or to share.
#[component]
pub fn LevelLink<S: Sheet>(LevelLinkProps { draft }: &LevelLinkProps<S>) -> Html {
    let text = use_text();
    let share = use_share();
    let game = S::GAME.into();
    let route = draft.link().map(|options| Route::Game(game, options));
    let link = route.map(|route| location::link(&route)).unwrap_or_default();
    let name = given_name(&draft.name, text);
    let message = Message::new(
        fill(text.level_caption, &[("name", &name), ("game", &game_name(game, text))]),
        link.clone(),
        text,
    );
    let select_all =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    html! {
        <ButtonRow class="level-link">
            <input data-level-link="" readonly=true aria-label={text.level_link} placeholder={text.level_link} value={link.clone()} onfocus={select_all} />
            <Button label={text.share} disabled={link.is_empty()} onclick={share.send.reform(move |_| message.clone())} />
        </ButtonRow>
    }
}
