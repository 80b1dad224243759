//! The player's own part in a cup: the boards, and the link that sends their results.

use std::rc::Rc;

use yew::prelude::*;

use crate::cup::{CupBoard, Table};
use crate::route::GameId;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, HiddenLink, SendResults, result_link};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::{CupBoardPicture, cup_board_name};
use crate::view::cup::result_texts;

#[derive(PartialEq, Properties)]
pub struct BoardsProps {
    pub table: Rc<Table>,
}

#[component]
pub fn Boards(BoardsProps { table }: &BoardsProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let cup = &table.cup;
    let own_results = table.own().map(|own| result_texts(table, own, text)).unwrap_or_default();
    let on_play = |board: usize| {
        let (navigator, save_data, cup) = (navigator.clone(), save_data.clone(), cup.clone());
        Callback::from(move |_| {
            // Another tab may have removed the cup, and a round counts only for one that is saved.
            save_data.update(|data| data.update_cup(&cup, |_| ()));
            navigator.play(GameId::Snake, cup.boards[board].link(save_data.profile().usual_pace()));
        })
    };
    let link = table.own().and_then(|own| result_link(table, own.name.clone()));
    html! {
        <section>
            <p class="quiet">{ text.cup_hint }</p>
            <ButtonRow class="cup-boards">
                for (index, board) in cup.boards.iter().cloned().enumerate() {
                    <BoardButton {index} {board} result={own_results.get(index).cloned().flatten()} onclick={on_play(index)} />
                }
            </ButtonRow>
            <ButtonRow>
                if let Some(next) = table.next_board() {
                    <Button label={fill(text.play_board, &[("number", &(next + 1))])} primary=true onclick={on_play(next)} />
                }
                <SendResults table={table.clone()} primary={table.next_board().is_none()} />
            </ButtonRow>
            <HiddenLink marker="data-cup-result" link={link.unwrap_or_default()} label={text.result_link} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct BoardButtonProps {
    /// Counted from 0.
    index: usize,
    board: CupBoard,
    /// The player's best on it.
    result: Option<String>,
    onclick: Callback<MouseEvent>,
}

#[component]
fn BoardButton(BoardButtonProps { index, board, result, onclick }: &BoardButtonProps) -> Html {
    let text = use_text();
    let (kind, detail) = cup_board_name(board, use_save_data().index(), text);
    html! {
        <button type="button" {onclick}>
            <CupBoardPicture board={board.clone()} />
            { fill(text.board_number, &[("number", &(index + 1))]) }{ " " }
            <small>{ format!("{kind} · {detail}") }</small>{ " " }
            <b>{ result.clone().unwrap_or_default() }</b>
        </button>
    }
}
