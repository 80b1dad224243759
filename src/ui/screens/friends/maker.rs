//! Making a cup: its name and its boards.

use std::array;

use strum::VariantArray;
use yew::prelude::*;

use super::candidates::{BoardKind, Candidate};
use crate::cup::{BOARD_COUNTS, Cup, CupBoard, CupName};
use crate::platform::entropy;
use crate::text::fill;
use crate::ui::components::{
    Button, ButtonRow, ChoiceField, Choices, Field, IconKind, MenuLayout, NameInput, named,
};
use crate::ui::context::{Notice, use_navigator, use_notifier, use_save_data, use_text};
use crate::ui::games::{CupBoardPicture, cup_board_name};
use crate::ui::hooks::{use_menu_input, use_primary_focus};

const MOST_BOARDS: usize = BOARD_COUNTS[BOARD_COUNTS.len() - 1];

#[derive(PartialEq, Properties)]
pub struct CupMakerProps {
    pub on_back: Callback<()>,
}

#[component]
pub fn CupMaker(CupMakerProps { on_back }: &CupMakerProps) -> Html {
    use_menu_input();
    use_primary_focus(());
    let text = use_text();
    let save_data = use_save_data();
    let (navigator, notifier) = (use_navigator(), use_notifier());
    let name = use_state(String::new);
    let count = use_state(|| 3);
    // Each starts on another stage or mix, so that choosing one kind for all gives no board twice.
    let candidates = use_state(|| {
        array::from_fn::<_, MOST_BOARDS, _>(|index| Candidate {
            kind: BoardKind::Generated,
            turn: index as i64,
            seed: entropy::fresh_seed(),
        })
    });
    let boards = use_memo((*candidates, *count, save_data), |(candidates, count, save_data)| {
        Vec::from_iter(
            candidates[..*count].iter().map(|candidate| candidate.board(save_data.index(), text)),
        )
    });

    let on_change = |index: usize| {
        let candidates = candidates.clone();
        move |candidate| {
            let mut changed = *candidates;
            changed[index] = candidate;
            candidates.set(changed);
        }
    };
    let on_make = {
        let (name, boards) = (name.clone(), boards.clone());
        move |_| {
            let name =
                CupName::new(if name.trim().is_empty() { text.usual_cup_name } else { &name });
            let Some(boards) = boards.iter().cloned().collect::<Option<Vec<_>>>() else {
                return notifier.show(Notice::Problem(text.no_made_levels.into()));
            };
            match Cup::new(name, &boards) {
                Ok(cup) => navigator.push(&cup.route()),
                Err(_) => notifier.show(Notice::Problem(text.cup_too_large.into())),
            }
        }
    };
    let (set_name, set_count) = (name.setter(), count.setter());
    html! {
        <main class="page-layout">
            <MenuLayout heading={text.new_cup} {on_back}>
                <div class="fields scrolls">
                    <Field label={text.name}>
                        <NameInput label={text.cup_name} value={String::clone(&name)} on_change={move |name| set_name.set(name)} />
                    </Field>
                    <ChoiceField<usize>
                        label={text.boards}
                        choices={named(BOARD_COUNTS, |count| count.to_string())}
                        chosen={*count}
                        on_choose={move |count| set_count.set(count)}
                    />
                    for (index, board) in boards.iter().cloned().enumerate() {
                        <BoardChooser key={index} {index} candidate={candidates[index]} {board} on_change={on_change(index)} />
                    }
                </div>
                <ButtonRow><Button label={text.make_cup} primary=true acts_once=true onclick={on_make} /></ButtonRow>
            </MenuLayout>
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct BoardChooserProps {
    /// Counted from 0.
    index: usize,
    candidate: Candidate,
    /// What the candidate gives.
    board: Option<CupBoard>,
    on_change: Callback<Candidate>,
}

#[component]
fn BoardChooser(
    &BoardChooserProps { index, candidate, ref board, ref on_change }: &BoardChooserProps,
) -> Html {
    let text = use_text();
    let save_data = use_save_data();
    let turn_by =
        |by| on_change.reform(move |_| Candidate { turn: candidate.turn + by, ..candidate });
    let detail = match board {
        Some(board) => cup_board_name(board, save_data.index(), text).1,
        None => text.no_made_levels.into(),
    };
    html! {
        <div class="board-chooser" role="group" aria-label={fill(text.board_number, &[("number", &(index + 1))])}>
            if let Some(board) = board.clone() {
                <CupBoardPicture {board} />
            }
            <div class="kinds" data-row="">
                <Choices<BoardKind>
                    label={text.kind_of_board}
                    choices={named(BoardKind::VARIANTS.to_vec(), |kind| kind.name(text))}
                    chosen={candidate.kind}
                    on_choose={on_change.reform(move |kind| Candidate { kind, ..candidate })}
                />
            </div>
            <ButtonRow class="turns">
                <Button label={text.board_before} icon={IconKind::Left} onclick={turn_by(-1)} />
                <output>{ detail }</output>
                <Button label={text.board_after} icon={IconKind::Right} onclick={turn_by(1)} />
            </ButtonRow>
        </div>
    }
}
