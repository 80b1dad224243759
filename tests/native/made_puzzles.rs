//! Puzzles in the editor, their links and their drafts.

use std::rc::Rc;

use proptest::prelude::*;
use tricade::codec::{Envelope, FormatError, deflate};
use tricade::editor::snake::{Brush, Setting, SheetKind, SnakeSheet, Tile};
use tricade::editor::{AnyDraft, Draft, Edit, Editor, ProblemKind, Remark, Sheet};
use tricade::engine::{Direction, Game, Outcome, Random};
use tricade::games::breakout::Breakout;
use tricade::games::snake::SnakeGame;
use tricade::games::snake::puzzle::Puzzle;
use tricade::games::snake::puzzle::built_in::{self, PUZZLES};
use tricade::round::Setup;
use tricade::route::{LinkError, Query};
use tricade::storage::{KeyValueStore, MemoryStore};

use crate::editor::draw;
use crate::edits::{doodled, empty, is_well_formed};
use crate::seeded;
use crate::stores::open;
use crate::support::{game, setup, watched};

fn blank_puzzle() -> Editor<SnakeSheet> {
    Editor::new(Rc::new(Draft::blank_puzzle()))
}

fn puzzle_of(link: &str) -> Rc<Puzzle> {
    game::<SnakeGame>(link, 0).puzzle().unwrap().puzzle.clone()
}

fn problems(editor: &Editor<SnakeSheet>) -> Vec<ProblemKind> {
    editor.sheet().problems().into_iter().map(|problem| problem.kind).collect()
}

#[test]
fn every_puzzle_can_be_copied_has_no_problem_and_has_a_short_link() {
    for number in 0..PUZZLES {
        let config = setup::<SnakeGame>(&format!("mode=puzzle&puzzle={}", number + 1)).config;
        let draft = Draft::of_snake(&config);
        let link = draft.link().unwrap().to_string();
        assert!(link.starts_with("mode=made&design=level2-") && link.len() < 200, "{link}");
        assert_eq!(
            *puzzle_of(&link),
            Puzzle { crown: None, ..Puzzle::clone(&built_in::puzzle(number)) }
        );
        assert!(is_well_formed(&draft) && draft.sheets[0].problems().is_empty(), "{number}");
    }
}

#[test]
fn a_puzzles_piece_makes_a_level_a_puzzle_and_is_floor_if_it_is_made_a_level_again() {
    let mut editor = empty::<SnakeSheet>();
    draw(&mut editor, Brush::Food, &[(8, 6)]);
    let as_level = editor.draft().link();
    draw(&mut editor, Brush::Crate, &[(8, 2)]);
    assert_eq!(
        (editor.sheet().kind(), editor.remark),
        (SheetKind::Puzzle, Some(Remark::BecamePuzzle))
    );
    editor.apply(Edit::Set(Setting::Kind(SheetKind::Level)));
    assert_eq!(
        (problems(&editor), editor.draft().link()),
        (vec![ProblemKind::OnlyInPuzzles], as_level)
    );
}

#[test]
fn what_cannot_play_in_a_puzzle_is_marked() {
    let mut editor = blank_puzzle();
    assert_eq!(
        (problems(&editor), editor.draft().link()),
        (vec![ProblemKind::NothingToSolve], None)
    );
    for (x, brush) in [Brush::Poison, Brush::Gate, Brush::Flag].into_iter().enumerate() {
        draw(&mut editor, brush, &[(x, 0)]);
    }
    assert_eq!(problems(&editor), [ProblemKind::NotInPuzzles, ProblemKind::Unpaired]);
    assert_eq!(editor.sheet().puzzle().unwrap().drawing[..3], *b".#E");
}

#[test]
fn an_arrow_turns_when_it_is_painted_again() {
    let mut editor = blank_puzzle();
    (0..2).for_each(|_| draw(&mut editor, Brush::Arrow, &[(0, 0)]));
    assert_eq!(editor.sheet().grid().tiles[0], Tile::Arrow(Direction::Right));
}

#[test]
fn the_snake_is_lengthened_and_shortened_at_its_tail_alone() {
    let mut editor = blank_puzzle();
    let length = |editor: &Editor<SnakeSheet>| editor.sheet().level().unwrap().body.len();
    draw(&mut editor, Brush::Tail, &[(1, 2), (1, 1), (2, 1)]);
    draw(&mut editor, Brush::Tail, &[(2, 2)]);
    assert_eq!((length(&editor), editor.remark), (6, Some(Remark::NotBesideTail)));
    draw(&mut editor, Brush::Start, &[(3, 3)]);
    assert_eq!((length(&editor), editor.remark), (3, Some(Remark::TailLost)));
    editor.apply(Edit::Undo);
    draw(&mut editor, Brush::Eraser, &[(1, 1)]);
    assert_eq!(length(&editor), 6);
    draw(&mut editor, Brush::Eraser, &[(2, 1), (1, 1), (1, 3)]);
    assert_eq!(length(&editor), 3);
}

#[test]
fn the_autopilot_stands_still_where_there_is_no_solution() {
    let mut editor = blank_puzzle();
    draw(&mut editor, Brush::Flag, &[(0, 0)]);
    draw(&mut editor, Brush::Pit, &[(0, 1), (1, 1), (1, 0)]);
    let play = watched::<SnakeGame>(&editor.draft().link().unwrap().to_string(), 20);
    assert_eq!((play.round.steps(), play.game().outcome()), (0, None));
}

#[test]
fn a_design_is_read_only_as_what_its_version_holds() {
    let link = |mode: &str, version, rows: &str| {
        let text = format!("\n\n{rows}\n.....\n.....\n.....\n.....");
        let code =
            Envelope { tag: "level", version, limit: 999 }.encode_bytes(&deflate(text.as_bytes()));
        Query::parse(mode).with("design", &code)
    };
    let newer = Some(LinkError::BadLevel(FormatError::Newer));
    let in_snake = |version, rows| Setup::<SnakeGame>::read(&link("mode=made", version, rows)).1;
    assert_eq!(in_snake(2, "oo@$E"), None);
    assert_eq!([in_snake(1, "oo@$E"), in_snake(3, "oo@$E")], [newer.clone(), newer.clone()]);
    assert_eq!(in_snake(2, "oo@pE"), Some(LinkError::BadLevelDrawing));
    assert_eq!(Setup::<Breakout>::read(&link("mode=campaign", 2, "oo@$E")).1, newer);
}

#[test]
fn the_stored_draft_of_a_puzzle_gives_its_stored_link_which_is_solved() {
    let (draft, link) =
        include_str!("../fixtures/puzzle-draft-v2.txt").trim().split_once('\n').unwrap();
    let store = MemoryStore::default();
    store.set("tricade.v2.draft.1", draft).unwrap();
    let data = open(&store);
    let Some(AnyDraft::Snake(draft)) = data.index().draft(1) else { panic!() };
    assert_eq!(puzzle_of(&draft.link().unwrap().to_string()), puzzle_of(link));
    assert_eq!(watched::<SnakeGame>(link, 100).game().outcome(), Some(Outcome::Won));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_puzzle_survives_its_link_and_a_copy(seed: u64) {
        let mut editor = doodled::<SnakeSheet>(&mut Random::new(seed, 0));
        editor.apply(Edit::Set(Setting::Kind(SheetKind::Puzzle)));
        let floor = editor.sheet().grid().tiles.iter().position(|&tile| tile == Tile::Floor);
        editor.apply(Edit::Pick(Brush::Flag));
        editor.apply(Edit::Press { cell: floor, erases: false });
        prop_assume!(editor.draft().link().is_some());
        let link = editor.draft().link().unwrap().to_string();
        let (sent, drawn) = (puzzle_of(&link), editor.sheet().puzzle().unwrap());
        prop_assert_eq!((&sent.features, sent.level.rules), (&drawn.features, drawn.level.rules));
        let copy = Draft::of_snake(&setup::<SnakeGame>(&link).config);
        prop_assert!(is_well_formed(&copy));
        prop_assert_eq!(puzzle_of(&copy.link().unwrap().to_string()), sent);
    }
}
