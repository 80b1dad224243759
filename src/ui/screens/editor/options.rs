//! What a level has besides its tiles.

use std::rc::Rc;

use yew::prelude::*;

use super::status::remark_text;
use crate::editor::{Edit, Editor};
use crate::route::Named;
use crate::ui::components::MenuLayout;
use crate::ui::context::use_text;
use crate::ui::games::SheetView;
use crate::ui::hooks::{use_menu_input, use_primary_focus};

#[derive(PartialEq, Properties)]
pub struct EditorOptionsProps<S: SheetView> {
    pub editor: Rc<Editor<S>>,
    pub on_edit: Callback<Edit<S>>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EditorOptions<S: SheetView>(
    EditorOptionsProps { editor, on_edit, on_close }: &EditorOptionsProps<S>,
) -> Html {
    let text = use_text();
    use_menu_input();
    use_primary_focus(editor.draft().sheets.len());
    html! {
        <main class="page-layout" data-editor={S::GAME.name()}>
            <MenuLayout heading={text.options} on_back={on_close} back_is_primary=true>
                <S::Options {editor} {on_edit} />
                <p class="remark" role="status">{ editor.remark.map_or("", |remark| remark_text(remark, text)) }</p>
            </MenuLayout>
        </main>
    }
}
