//! The level editor: a grid to draw on, with its options and a test one step away.

mod grid;
mod options;
mod palette;
mod puzzle_check;
mod status;
mod test_round;
mod tools;
mod use_draft;
mod use_editor_input;
mod workspace;

use yew::prelude::*;

use self::options::EditorOptions;
use self::test_round::TestRound;
use self::use_draft::use_draft;
use self::workspace::Workspace;
use crate::editor::breakout::BreakoutSheet;
use crate::editor::snake::SnakeSheet;
use crate::editor::{AnyDraft, Edit};
use crate::route::{EditorGame, Query};
use crate::ui::context::{DraftAddress, use_navigator, use_save_data, use_visit};
use crate::ui::games::SheetView;

/// What is on show in place of the grid.
#[derive(Clone, PartialEq)]
enum Panel {
    Options,
    /// With the link's options that play the sheet.
    Test(Query),
}

#[derive(PartialEq, Properties)]
pub struct EditorScreenProps {
    /// Read once, when the screen appears.
    pub address: DraftAddress,
}

#[component]
pub fn EditorScreen(&EditorScreenProps { address }: &EditorScreenProps) -> Html {
    let save_data = use_save_data();
    // An address can name one game and the id of the other's draft.
    let game = use_memo((), |()| {
        save_data.read(|data| data.index().draft(address.id).map_or(address.game, AnyDraft::game))
    });
    match *game {
        EditorGame::Snake => html! { <GameEditor<SnakeSheet> {address} /> },
        EditorGame::Breakout => html! { <GameEditor<BreakoutSheet> {address} /> },
    }
}

#[component]
fn GameEditor<S: SheetView>(props: &EditorScreenProps) -> Html {
    let navigator = use_navigator();
    let (editor, on_edit) = use_draft::<S>(props.address);

    // The browser's Back makes a new visit, which closes the panel of the one before.
    let visit = use_visit().number;
    let opened = use_state(|| None);
    let panel = (*opened).clone().filter(|&(opened_in, _)| opened_in == visit);
    let set_opened = opened.setter();
    let show = on_edit.reform(move |panel: Option<Panel>| {
        navigator.set_panel_open(panel.is_some());
        set_opened.set(panel.map(|panel| (visit, panel)));
        Edit::Release
    });
    let on_close = show.reform(|()| None);

    match panel.map(|(_, panel)| panel) {
        None => html! {
            <Workspace<S>
                {editor}
                {on_edit}
                on_options={show.reform(|_| Some(Panel::Options))}
                on_test={show.reform(|link| Some(Panel::Test(link)))}
            />
        },
        Some(Panel::Options) => html! { <EditorOptions<S> {editor} {on_edit} {on_close} /> },
        Some(Panel::Test(link)) => html! { <TestRound<S> {link} {on_close} /> },
    }
}
