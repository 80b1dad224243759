//! What the editor says under its grid.

use std::rc::Rc;

use yew::prelude::*;

use super::palette::brush_name;
use super::puzzle_check::PuzzleCheck;
use crate::editor::{Editor, Problem, ProblemKind, Remark};
use crate::text::{Text, fill};
use crate::ui::context::use_display_prefs;
use crate::ui::games::SheetView;

#[derive(PartialEq, Properties)]
pub struct StatusLineProps<S: SheetView> {
    pub editor: Rc<Editor<S>>,
    pub problems: Rc<Vec<Problem>>,
}

/// The brush in hand, and then a problem or else a hint. A screen reader also hears the cursor's cell.
#[component]
pub fn StatusLine<S: SheetView>(StatusLineProps { editor, problems }: &StatusLineProps<S>) -> Html {
    let prefs = use_display_prefs();
    let text = prefs.text();
    let at_cursor = problems.iter().find(|problem| problem.cell == Some(editor.cursor));
    let sheets = &editor.draft().sheets;
    let left_out = use_memo(editor.draft().clone(), |draft| {
        (0..sheets.len()).find(|&sheet| sheets.len() > 1 && draft.link_to_sheet(sheet).is_none())
    });
    let left_out = left_out.map(|sheet| fill(text.level_left_out, &[("level", &(sheet + 1))]));
    let how_to_draw = if prefs.is_touch { text.draw_by_touch } else { text.draw_with_keys };

    let puzzle = use_memo(editor.sheet().clone(), |sheet| sheet.puzzle_to_check().map(Rc::new));

    let grid = editor.sheet().grid();
    let (x, y) = grid.board().position(editor.cursor);
    let tile = S::tile_name(grid.tiles[editor.cursor], text).unwrap_or(text.empty.into());
    html! {
        <div class={classes!("editor-status", puzzle.is_some().then_some("checked"))}>
            <p aria-live="polite">
                <b>{ brush_name::<S>( editor.brush, text) }</b>
                { " · " }
                if let Some(remark) = editor.remark {
                    <span class={classes!((remark != Remark::BecamePuzzle).then_some("warning"))}>{ remark_text(remark, text) }</span>
                } else if let Some(problem) = at_cursor.or(problems.first()) {
                    <span class={classes!(problem.cell.map(|_| "warning"))}>{ describe(problem, text) }</span>
                } else if let Some(warning) = left_out {
                    <span class="warning">{ warning }</span>
                } else {
                    { S::brush_hint(editor.brush, text).unwrap_or(how_to_draw) }
                }
            </p>
            if let Some(puzzle) = Option::clone(&puzzle) {
                <PuzzleCheck {puzzle} />
            }
            <p class="unseen" role="status">
                { fill(text.cell_at, &[("x", &(x + 1)), ("y", &(y + 1)), ("tile", &tile)]) }
                if let Some(problem) = at_cursor {
                    { describe(problem, text) }
                }
            </p>
        </div>
    }
}

fn describe(problem: &Problem, text: &Text) -> &'static str {
    match problem.kind {
        ProblemKind::OutOfReach => text.out_of_reach,
        ProblemKind::Unpaired => text.unpaired,
        ProblemKind::NoRoomForFood => text.no_room_for_food,
        ProblemKind::OnlyInPuzzles => text.only_in_puzzles,
        ProblemKind::NotInPuzzles => text.not_in_puzzles,
        ProblemKind::NothingToSolve => text.nothing_to_solve,
        ProblemKind::NothingToBreak => text.nothing_to_break,
        ProblemKind::NeverDrops => text.never_drops,
    }
}

pub fn remark_text(remark: Remark, text: &Text) -> &'static str {
    match remark {
        Remark::NoRoomForSnake => text.no_room_for_snake,
        Remark::NotBesideTail => text.not_beside_tail,
        Remark::TailLost => text.tail_lost,
        Remark::BecamePuzzle => text.became_puzzle,
        Remark::AllPairsUsed => text.all_pairs_used,
        Remark::CutOff => text.cut_off,
    }
}
