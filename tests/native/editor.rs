//! Drawing in the editor.

use proptest::prelude::*;
use tricade::editor::breakout::{BreakoutSheet, BrickSymbol, Brush};
use tricade::editor::snake::{Setting, SnakeSheet};
use tricade::editor::{Draft, Edit, Editor, ProblemKind, Sheet};
use tricade::engine::{Direction, Random};
use tricade::games::breakout::{Effect, Pickup};
use tricade::games::snake::{Edges, Rules};

use crate::edits::{TestSheet, empty, is_well_formed, random_edit};
use crate::seeded;

/// One stroke through these columns and rows.
pub fn draw<S: Sheet>(editor: &mut Editor<S>, brush: S::Brush, points: &[(usize, usize)]) {
    let width = editor.sheet().grid().width;
    let cell = |&(x, y): &(usize, usize)| y * width + x;
    editor.apply(Edit::Pick(brush));
    editor.apply(Edit::Press { cell: Some(cell(&points[0])), erases: false });
    for point in &points[1..] {
        editor.apply(Edit::MoveTo(cell(point)));
    }
    editor.apply(Edit::Release);
}

fn put(editor: &mut Editor<SnakeSheet>, symbol: u8, points: &[(usize, usize)]) {
    let brush = SnakeSheet::brushes()
        .into_iter()
        .find(|&brush| SnakeSheet::sample(brush).symbol() == symbol);
    draw(editor, brush.unwrap(), points);
}

pub fn lay(editor: &mut Editor<BreakoutSheet>, symbol: u8, points: &[(usize, usize)]) {
    draw(editor, Brush::Brick(BrickSymbol::new(symbol).unwrap()), points);
}

fn row(editor: &Editor<SnakeSheet>, y: usize) -> String {
    let grid = editor.sheet().grid();
    grid.tiles[y * grid.width..][..grid.width]
        .iter()
        .map(|tile| char::from(tile.symbol()))
        .collect()
}

fn problems<S: Sheet>(editor: &Editor<S>) -> Vec<(ProblemKind, Option<(usize, usize)>)> {
    let position = |cell| editor.sheet().grid().board().position(cell);
    let problems = editor.sheet().problems();
    problems.into_iter().map(|problem| (problem.kind, problem.cell.map(position))).collect()
}

const ROOM: [(usize, usize); 5] = [(8, 1), (12, 1), (12, 3), (8, 3), (8, 1)];

#[test]
fn a_fast_stroke_has_no_gaps_is_mirrored_and_is_undone_as_one() {
    let mut editor = empty::<SnakeSheet>();
    editor.apply(Edit::ToggleMirror);
    put(&mut editor, b'#', &[(1, 0), (5, 0)]);
    assert_eq!(row(&editor, 0), ".#####.........#####.");
    editor.apply(Edit::Undo);
    assert_eq!((&**editor.draft(), editor.can_undo()), (&Draft::default(), false));
}

#[test]
fn fill_stays_inside_its_walls() {
    let mut editor = empty::<SnakeSheet>();
    put(&mut editor, b'#', &ROOM);
    editor.apply(Edit::ToggleFill);
    put(&mut editor, b'x', &[(9, 2)]);
    assert_eq!(row(&editor, 2), "........#xxx#........");
}

#[test]
fn the_start_moves_turns_and_is_never_painted_over() {
    let mut editor = empty::<SnakeSheet>();
    put(&mut editor, b'@', &[(10, 2)]);
    put(&mut editor, b'#', &[(0, 2), (20, 2)]);
    assert_eq!([row(&editor, 2), row(&editor, 6)], ["########oo@##########", &".".repeat(21)]);
    put(&mut editor, b'@', &[(10, 2)]);
    assert_eq!(editor.sheet().heading(), Direction::Down);
    editor.apply(Edit::Set(Setting::Size { width: 5, height: 5 }));
    assert_eq!([row(&editor, 2), row(&editor, 3)], ["#####", "@oo.."]);
}

#[test]
fn walled_in_food_is_marked_until_a_portal_leads_to_it() {
    let mut editor = empty::<SnakeSheet>();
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
    let mut editor = empty::<SnakeSheet>();
    put(&mut editor, b'#', &ROOM);
    put(&mut editor, b'A', &[(10, 3)]);
    put(&mut editor, b'a', &[(10, 2)]);
    assert_eq!(problems(&editor).len(), 2);

    let mut editor = empty::<SnakeSheet>();
    put(&mut editor, b'#', &[(10, 0), (10, 12)]);
    put(&mut editor, b'*', &[(15, 5)]);
    assert_eq!(problems(&editor), []);
    editor.apply(Edit::Set(Setting::Rules(Rules { edges: Edges::Wall, ..editor.sheet().rules() })));
    assert_eq!(problems(&editor), [(ProblemKind::OutOfReach, Some((15, 5)))]);
}

#[test]
fn a_brick_behind_steel_is_marked_until_an_energy_ball_can_be_had() {
    let mut editor = empty::<BreakoutSheet>();
    assert_eq!(problems(&editor), [(ProblemKind::NothingToBreak, None)]);
    assert_eq!(editor.draft().link(), None);
    lay(&mut editor, b'#', &ROOM);
    lay(&mut editor, b'd', &[(9, 2)]);
    draw(&mut editor, Brush::Pickup(Some(Pickup::Timed(Effect::Energy))), &[(0, 5)]);
    let marked = [(ProblemKind::OutOfReach, Some((9, 2))), (ProblemKind::NeverDrops, Some((0, 5)))];
    assert_eq!(problems(&editor), marked);
    lay(&mut editor, b'd', &[(0, 5)]);
    assert_eq!(problems(&editor), []);
}

#[test]
fn a_set_has_at_least_one_level_and_at_most_twenty() {
    let mut editor = empty::<BreakoutSheet>();
    for (edit, count) in [(Edit::AddSheet, 20), (Edit::RemoveSheet, 1)] {
        (0..30).for_each(|_| editor.apply(edit.clone()));
        assert_eq!(editor.draft().sheets.len(), count);
    }
}

fn check_undo_and_redo<S: TestSheet>(seed: u64) {
    let (mut editor, mut random) = (empty::<S>(), Random::new(seed, 0));
    let mut drafts = vec![editor.draft().clone()];
    for _ in 0..60 {
        editor.apply(random_edit(&editor, &mut random));
        if drafts.last() != Some(editor.draft()) {
            assert!(is_well_formed(editor.draft()));
            drafts.push(editor.draft().clone());
        }
    }
    let mut undone = Vec::new();
    while editor.can_undo() {
        undone.push(editor.draft().clone());
        editor.apply(Edit::Undo);
        let place = drafts.iter().rposition(|draft| draft == editor.draft());
        drafts.truncate(place.expect("undo gave a draft that never was, or a later one") + 1);
    }
    assert_eq!(editor.draft(), &drafts[0]);
    while let Some(draft) = undone.pop() {
        editor.apply(Edit::Redo);
        assert_eq!(editor.draft(), &draft);
    }
    assert!(!editor.can_redo());
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn undo_restores_any_sequence_of_edits_and_redo_brings_it_back(seed: u64) {
        check_undo_and_redo::<SnakeSheet>(seed);
        check_undo_and_redo::<BreakoutSheet>(seed);
    }
}
