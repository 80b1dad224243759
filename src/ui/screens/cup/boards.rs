//! The player's own part in a cup: the boards, and the link that sends their results.

use std::rc::Rc;

use yew::prelude::*;

use crate::cup::{Entry, ResultLink, Table};
use crate::engine::PlayerName;
use crate::platform::location;
use crate::route::GameId;
use crate::text::fill;
use crate::ui::components::{Button, ButtonRow, LinkField, NamedButton};
use crate::ui::context::{use_navigator, use_save_data, use_text};
use crate::ui::games::{CupBoardPicture, cup_board_name};
use crate::ui::hooks::{Message, use_share};
use crate::view::cup::result_texts;
use crate::view::labels::given_name;
use crate::view::links::fits_chat_apps;

#[derive(PartialEq, Properties)]
pub struct BoardsProps {
    pub table: Rc<Table>,
}

#[component]
pub fn Boards(BoardsProps { table }: &BoardsProps) -> Html {
    let text = use_text();
    let navigator = use_navigator();
    let save_data = use_save_data();
    let share = use_share();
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
    let on_send = {
        let table = table.clone();
        share.send.reform(move |name| {
            let link = result_link(&table, name).unwrap_or_default();
            let caption = fill(
                text.result_caption,
                &[("name", &given_name(&table.cup.name.to_string(), text))],
            );
            Message {
                caption,
                warning: (!fits_chat_apps(&link)).then_some(text.too_long_for_chat),
                link,
            }
        })
    };
    let link = table.own().and_then(|own| result_link(table, own.name.clone()));
    html! {
        <section class="cup-boards">
            <h2>{ text.boards }</h2>
            for (index, board) in cup.boards.iter().enumerate() {
                <ButtonRow class="cup-board">
                    <button type="button" onclick={on_play(index)}>
                        <CupBoardPicture board={board.clone()} />
                        <BoardName {index} name={cup_board_name(board, save_data.index(), text)} />
                        <b>{ own_results.get(index).cloned().flatten() }</b>
                    </button>
                </ButtonRow>
            }
            <ButtonRow>
                if let Some(next) = table.next_board() {
                    <Button label={fill(text.play_board, &[("number", &(next + 1))])} primary=true onclick={on_play(next)} />
                }
                if link.is_some() {
                    <NamedButton label={text.send_results} primary={table.next_board().is_none()} {on_send} />
                }
            </ButtonRow>
            <LinkField link={share.uncopied} />
            <p class="quiet">{ text.cup_hint }</p>
            <input class="unseen" data-cup-result="" readonly=true tabindex="-1" value={link.unwrap_or_default()} aria-label={text.result_link} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct BoardNameProps {
    /// Counted from 0.
    index: usize,
    name: (&'static str, String),
}

#[component]
fn BoardName(BoardNameProps { index, name: (kind, detail) }: &BoardNameProps) -> Html {
    let text = use_text();
    html! {
        <span>{ fill(text.board_number, &[("number", &(index + 1))]) }{ " " }<small>{ format!("{kind} · {detail}") }</small></span>
    }
}

/// `None` until a board has been played.
fn result_link(table: &Table, name: PlayerName) -> Option<String> {
    let entry = Entry { name, ..table.own()?.clone() };
    Some(location::link(&ResultLink::new(&table.cup, entry).route().to_string()))
}
