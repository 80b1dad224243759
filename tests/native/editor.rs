//! Drawing in the editor.

use proptest::prelude::*;
use strum::VariantArray;
use tricade::editor::{Brush, Draft, Edit, Editor, MOST_SHEETS, ProblemKind};
use tricade::engine::{Direction, Random};
use tricade::games::snake::{Edges, Rules};
use tricade::route::EditorGame::{self, Breakout, Snake};

use crate::edits::{empty, random_edit};
use crate::seeded;

/// One stroke through these columns and rows.
pub fn draw(editor: &mut Editor, brush: Brush, points: &[(usize, usize)]) {
    let width = editor.sheet().width;
    let cell = |&(x, y): &(usize, usize)| y * width + x;
    editor.apply(Edit::Pick(brush));
    editor.apply(Edit::Press { cell: Some(cell(&points[0])), erases: false });
    for point in &points[1..] {
        editor.apply(Edit::MoveTo(cell(point)));
    }
    editor.apply(Edit::Release);
}

fn put(editor: &mut Editor, symbol: u8, points: &[(usize, usize)]) {
    draw(editor, Brush::Symbol(symbol), points);
}

fn row(editor: &Editor, y: usize) -> String {
    let sheet = editor.sheet();
    sheet.tiles[y * sheet.width..][..sheet.width]
        .iter()
        .map(|tile| char::from(tile.symbol))
        .collect()
}

fn problems(editor: &Editor) -> Vec<(ProblemKind, Option<(usize, usize)>)> {
    let position = |cell| editor.sheet().grid().position(cell);
    let problems = editor.draft().problems(editor.sheet_number());
    problems.into_iter().map(|problem| (problem.kind, problem.cell.map(position))).collect()
}

const ROOM: [(usize, usize); 5] = [(8, 1), (12, 1), (12, 3), (8, 3), (8, 1)];

#[test]
fn a_fast_stroke_has_no_gaps_is_mirrored_and_is_undone_as_one() {
    let mut editor = empty(Snake);
    editor.apply(Edit::ToggleMirror);
    put(&mut editor, b'#', &[(1, 0), (5, 0)]);
    assert_eq!(row(&editor, 0), ".#####.........#####.");
    editor.apply(Edit::Undo);
    assert_eq!((&**editor.draft(), editor.can_undo()), (&Draft::new(Snake), false));
}

#[test]
fn fill_stays_inside_its_walls() {
    let mut editor = empty(Snake);
    put(&mut editor, b'#', &ROOM);
    editor.apply(Edit::ToggleFill);
    put(&mut editor, b'x', &[(9, 2)]);
    assert_eq!(row(&editor, 2), "........#xxx#........");
}

#[test]
fn the_start_moves_turns_and_is_never_painted_over() {
    let mut editor = empty(Snake);
    put(&mut editor, b'@', &[(10, 2)]);
    put(&mut editor, b'#', &[(0, 2), (20, 2)]);
    assert_eq!([row(&editor, 2), row(&editor, 6)], ["########oo@##########", &".".repeat(21)]);
    put(&mut editor, b'@', &[(10, 2)]);
    assert_eq!(editor.sheet().heading(), Direction::Down);
    editor.apply(Edit::Resize { width: 5, height: 5 });
    assert_eq!(row(&editor, 2), "#oo@#");
}

#[test]
fn walled_in_food_is_marked_until_a_portal_leads_to_it() {
    let mut editor = empty(Snake);
    put(&mut editor, b'#', &ROOM);
    put(&mut editor, b'*', &[(9, 2)]);
    assert_eq!(problems(&editor), [(ProblemKind::OutOfReach, Some((9, 2)))]);
    put(&mut editor, b'1', &[(0, 0)]);
    assert_eq!(problems(&editor)[0], (ProblemKind::Unpaired, Some((0, 0))));
    put(&mut editor, b'1', &[(11, 2)]);
    assert_eq!(problems(&editor), []);
}

#[test]
fn a_key_behind_its_own_lock_and_food_beyond_a_walled_edge_are_marked() {
    let mut editor = empty(Snake);
    put(&mut editor, b'#', &ROOM);
    put(&mut editor, b'A', &[(10, 3)]);
    put(&mut editor, b'a', &[(10, 2)]);
    assert_eq!(problems(&editor).len(), 2);

    let mut editor = empty(Snake);
    put(&mut editor, b'#', &[(10, 0), (10, 12)]);
    put(&mut editor, b'*', &[(15, 5)]);
    assert_eq!(problems(&editor), []);
    editor.apply(Edit::SetRules(Rules { edges: Edges::Wall, ..editor.sheet().rules() }));
    assert_eq!(problems(&editor), [(ProblemKind::OutOfReach, Some((15, 5)))]);
}

#[test]
fn a_brick_behind_steel_is_marked_until_an_energy_ball_can_be_had() {
    let mut editor = empty(Breakout);
    assert_eq!(problems(&editor), [(ProblemKind::NothingToBreak, None)]);
    assert_eq!(editor.draft().link(), None);
    put(&mut editor, b'#', &ROOM);
    put(&mut editor, b'd', &[(9, 2)]);
    draw(&mut editor, Brush::Bonus(b'm'), &[(0, 5)]);
    let marked = [(ProblemKind::OutOfReach, Some((9, 2))), (ProblemKind::NeverDrops, Some((0, 5)))];
    assert_eq!(problems(&editor), marked);
    put(&mut editor, b'd', &[(0, 5)]);
    assert_eq!(problems(&editor), []);
}

#[test]
fn a_set_has_at_least_one_level_and_at_most_twenty() {
    let mut editor = empty(Breakout);
    for (edit, count) in [(Edit::AddSheet, MOST_SHEETS), (Edit::RemoveSheet, 1)] {
        (0..30).for_each(|_| editor.apply(edit.clone()));
        assert_eq!(editor.draft().sheets.len(), count);
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn undo_restores_any_sequence_of_edits_and_redo_brings_it_back(seed: u64, game in 0..2usize) {
        let (mut editor, mut random) = (empty(EditorGame::VARIANTS[game]), Random::new(seed, 0));
        let mut drafts = vec![editor.draft().clone()];
        for _ in 0..60 {
            editor.apply(random_edit(&editor, &mut random));
            prop_assert!(editor.draft().is_well_formed());
            drafts.push(editor.draft().clone());
        }
        let mut undone = Vec::new();
        while editor.can_undo() {
            undone.push(editor.draft().clone());
            editor.apply(Edit::Undo);
            let place = drafts.iter().rposition(|draft| draft == editor.draft());
            prop_assert!(place.is_some(), "undo gave a draft that never was, or a later one");
            drafts.truncate(place.unwrap() + 1);
        }
        prop_assert_eq!(editor.draft(), &drafts[0]);
        while let Some(draft) = undone.pop() {
            editor.apply(Edit::Redo);
            prop_assert_eq!(editor.draft(), &draft);
        }
        prop_assert!(!editor.can_redo());
    }
}
