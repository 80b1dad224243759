//! What a level has besides its tiles.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::{Edit, Editor};
use crate::platform::files;
use crate::route::{EditorGame, Named};
use crate::ui::components::{Button, ButtonRow, MenuLayout};
use crate::ui::context::use_text;
use crate::ui::games::editing;
use crate::ui::hooks::{use_menu_input, use_primary_focus};
use crate::view::labels::given_name;

#[derive(PartialEq, Properties)]
pub struct EditorOptionsProps {
    pub editor: Rc<Editor>,
    pub on_edit: Callback<Edit>,
    pub on_close: Callback<()>,
}

#[component]
pub fn EditorOptions(
    EditorOptionsProps { editor, on_edit, on_close }: &EditorOptionsProps,
) -> Html {
    let text = use_text();
    let draft = editor.draft();
    let editing = editing(draft.game);
    use_menu_input();
    use_primary_focus(draft.sheets.len());
    let on_export = {
        let draft = draft.clone();
        move |_| files::download(&given_name(&draft.name, text), &draft.export())
    };
    html! {
        <main class="page" data-editor={draft.game.name()}>
            <MenuLayout heading={text.options} on_back={on_close} back_is_primary=true>
                <div class="fields scrolls">
                    <div class="preview">{ (editing.thumbnail)(editor.sheet()) }</div>
                    { (editing.options)(editor.sheet(), on_edit, text) }
                </div>
                if draft.game == EditorGame::Breakout {
                    <ButtonRow>
                        <Button label={text.remove_level} disabled={draft.sheets.len() == 1} onclick={on_edit.reform(|_| Edit::RemoveSheet)} />
                        <Button label={text.export_set} disabled={draft.link().is_none()} onclick={on_export} />
                    </ButtonRow>
                }
            </MenuLayout>
        </main>
    }
}
