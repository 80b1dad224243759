//! The level editor: a grid to draw on, with its options and a test one step away.

mod grid;
mod options;
mod palette;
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
use crate::editor::Edit;
use crate::games::breakout::Breakout;
use crate::games::snake::SnakeGame;
use crate::route::{EditorGame, Query};
use crate::ui::context::{DraftAddress, use_navigator, use_visit};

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
pub fn EditorScreen(props: &EditorScreenProps) -> Html {
    let navigator = use_navigator();
    let (editor, on_edit) = use_draft(props.address);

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

    match (panel.map(|(_, panel)| panel), editor.draft().game) {
        (None, _) => html! {
            <Workspace
                {editor}
                {on_edit}
                on_options={show.reform(|_| Some(Panel::Options))}
                on_test={show.reform(|link| Some(Panel::Test(link)))}
            />
        },
        (Some(Panel::Options), _) => html! { <EditorOptions {editor} {on_edit} {on_close} /> },
        (Some(Panel::Test(link)), EditorGame::Snake) => {
            html! { <TestRound<SnakeGame> {link} {on_close} /> }
        }
        (Some(Panel::Test(link)), EditorGame::Breakout) => {
            html! { <TestRound<Breakout> {link} {on_close} /> }
        }
    }
}
